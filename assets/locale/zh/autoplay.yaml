name: 自动演示
of: 共 {n:,} 步
start: 初始状态
remaining: 照这个速度，还需要 {time}
solved: 完成，共 {n:,} 步
loop: 重复
looping: 结束后从头再来
go_to: 跳转
go_title: 跳到第几步
go_range: 输入 0 到 {n:,} 之间的数
go: 跳转
fewest: "{count} 步，已是最少步数。"
best_known: "{count} 步，是目前已知最优。"
again: 再看一遍
try_it: 自己试试
