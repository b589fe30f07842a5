name: 对战
states: "{left} 和 {right} 到 {goal}"
score: "{left}:{right}"
won: 胜负已分
guest: 访客 {n}
computer: 电脑（{pace}）
pace_easy: 简单
pace_fair: 普通
pace_hard: 困难
who: 这一边谁来玩？
more_players: 更多玩家
join: 来加入吧！
join_keys: 点一下这一边，或按 {first}、{second}、{third}
or_computer: 也可以让电脑来玩
computer_pace: 这一边由电脑来玩
ready: 准备好了
rules: 先照着图摆好圆盘，就点亮一盏灯笼。点亮 {n} 盏获胜。
get_ready: 预备…
first: 抢先一步！
both: 同时完成！
one_more: 再赢一次就获胜
oops: 哎呀！
head_start: 先走 {n} 步
wins: "{name}获胜！"
wins_by: "{name} {won}:{lost} 获胜"
tally: 获胜场数：{left} {left_wins} 场，{right} {right_wins} 场
next_lead: 下一场{name}先走 {n} 步。
next_level: 下一场双方同时起步。
rematch: 再来一场
empty_peg: 这座塔上没有圆盘
join_pad: 点一下这一边，或按手柄上的 A
