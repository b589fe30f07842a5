# The settings Tower of Hanoi ships with. To change one, use the Settings screen, or put
# its line in your own config.yaml; `hanoi config` shows where that file lives.
# 这是默认设置。可在“设置”界面修改，或把相应的行写入你自己的 config.yaml（位置见 hanoi config）。

disks: 3              # 1 to 64 · 圆盘数
pegs: 3               # 3 to 6 · 柱子数
speed_ms: 600         # time a move in playback, 0 to 60000; also 500ms or 1.5 s · 每步用时（毫秒）
language: auto        # auto (the system's), en, zh, zh-Hant, es, de, fr, pt, ru, ja or ko · 语言
theme: dark           # dark, or light for projectors · 主题
sound: true           # true or false · 声音
volume: 70            # 0 to 100 · 音量
reduce_motion: false  # true turns off fades, bounces and sparks · 减少动画
fullscreen: false     # true or false · 全屏
hide_fewest: false    # true hides the fewest moves until a puzzle is solved · 解出前隐藏最少步数
