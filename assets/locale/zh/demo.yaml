name: 演示
touch_a_disk: 点一下圆盘，开始玩
touch_anywhere: 点一下屏幕，开始玩
wake: 点一下屏幕，或按任意键
task: 把整座塔移到虚线那里，大盘不能压小盘。
try_more: 试试 {n} 个圆盘
perfect: "{n} 步，不可能更少了。"
could_be_fewer: "{n} 步。最少只要 {fewest} 步。"
allow_idle: 1 到 {most} 之间的整数秒数
