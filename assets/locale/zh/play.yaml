name: 游戏
moves: 步数
to_go: 还需
undo: 撤销
redo: 重做
restart: 重来
hint: 提示
hint_move: 走哪步？
show_me: 演示
meter: 还需几步
pause: 暂停
paused: 已暂停
clock_stopped: 计时已停止。
resume: 继续
showing: 正在演示。点击或按任意键即可接手。
won: 完成了！
perfect: 完美！
extra: "{n:,} 步，用时 {time}。最少只要 {fewest:,} 步。"
no_extra: "{n:,} 步，用时 {time}，已是最少步数。"
assisted: 已用帮助
with_help: "{n:,} 步，用过帮助。"
again: 再来一次
one_more: 加一个圆盘
another: 换一道题
best: 你的纪录：{time}，{n:,} 步
