name: 冲刺
states: "{position} 到 {goal}"
cleared: 完成 {n} 个
points: "{n} 分"
score: "{n:,} 分"
goal: 第 {n} 个目标
in_a_row: "{n} 连击"
to_go: 还差 {n} 步
wasted: 走弯路了！还差 {n} 步
ahead: 领先个人纪录 {n:,} 分
behind: 落后个人纪录 {n:,} 分
level: 与个人纪录持平
ended: 本局结束
short: "{ending}，离你的最高分还差 {n:,} 分"
record_fell: 你打破了{name}的纪录！
ready: "照着上方的图摆好圆盘，拿起圆盘后开始计时。\n每完成一个目标都会加时间。不走弯路，得分倍数就加一，最高 5 倍。"
ready_daily: "今天所有人的目标都一样。\n拿起圆盘后开始计时。"
daily: 每日冲刺
any: 换新目标
news_disk: 又加了一个圆盘！
news_peg: 第四座塔来了！
news_short_pegs: 矮塔！只能放 2 个盘。
news_thin_ice: 薄冰！注意蓝色牌子。
news_bridges: 桥！圆盘只能沿着桥走。
news_mixed: 桥连成一圈，还有一座只放一个盘的矮塔！
your_best: 你的最高分是 {n:,}
best: 最高 {n:,}
seed: 种子 {seed}
shared: 汉诺塔冲刺（{run}）：{score:,} 分 · {n} 个目标 · 连击 {combo}
daily_and_seed: 每日冲刺有自己的种子，daily 和 --seed 只能选一个
bad_seed: "--seed 必须是 1 到 {most} 个可显示的字符"
end: 结束本局
