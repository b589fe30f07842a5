product: 汉诺塔
solved: 已完成
pad_enter: 按 A 进入
pad_leave: 按 B 退出
space: 空格
ok: 知道了
next_notice: 下一条
close: 关闭
cancel: 取消
help: 帮助
goal: 目标
play: 播放
pause: 暂停
step: 前进
step_back: 后退
sound_on: 声音已打开
sound_off: 已静音
loading: 正在计算
two_sentences: "{first}{second}"
speed_slow: 每 {seconds:g} 秒一步
speed_rate: 每秒 {n:,.7g} 步
speed_flash: 一瞬间
speed_frame: 每帧一步
seconds: "{n} 秒"
minutes: "{n} 分钟"
hours: "{n} 小时"
days: "{n} 天"
years: "{n:,} 年"
many_years: "{n:,} {word}年"
magnitudes: 4=万 8=亿 12=万亿 16=亿亿 20=万亿亿 24=亿亿亿
no_display: 没有可用的显示器，无法打开窗口。可以试试“hanoi autoplay --terminal”或“hanoi solve 3”
crashed: 出了点问题，游戏需要关闭。进行中的游戏已尽量保存。详细信息见 {file}
crashed_no_log: 出了点问题，游戏需要关闭：{error}。日志无法写入。
more: 更多
slower: 减慢
faster: 加快
copy: 复制成绩
copied: 已复制
cannot_copy: 无法使用剪贴板：{reason}
cannot_reveal: 这台电脑无法打开 {path}
