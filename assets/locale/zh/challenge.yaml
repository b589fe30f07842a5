name: 挑战
levels: 地图
hurry: 只剩 {n} 秒！
new_best: 新纪录！
time_up: 时间到
next: 下一关
retry: 再试一次
no_such_level: 没有“{text}”这一关；请选择 1 到 {most}、“hanoi challenge --list”列出的 id，或 daily
leave: 离开
trick: 看窍门
carry_on: 继续走
shared: 汉诺塔 {day} {stars} {time} · 连续 {n} 天
locked_stars: 再得 {n} 颗星就能打开
locked_level: 完成前面的关卡就能打开
may_carry_on: 你还可以把这一关走完。
overtime: 时间已到。慢慢走完吧。
help_costs: 用了提示，这一次只得一颗星。再点一下灯泡就给提示。
helped: 做得好！下次自己试试？
try_fewest: 能用 {n} 步完成吗？
try_no_undo: 不撤销，能用 {n} 步完成吗？
try_par: 能在 {time} 之内完成吗？
perfect: 完美！一步也没有浪费。
