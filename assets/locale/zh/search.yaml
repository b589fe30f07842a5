name: 状态空间
subtitle: "{n:,} 个状态"
too_large: 状态空间课程只演示 3 座塔、1 到 {most} 个圆盘
no_limits: 状态空间课程只演示没有塔高、承重和桥的题目
intro: 每个点是一个局面，每条线是一步移动。
search: 1 · 正在扩展
trace: 2 · 回溯路径
play: 3 · 沿路径移动
first: "{state}，起点"
reached: "{state}，来自 {parent}"
news: 新加入：{states}。
no_news: 它没有带来新的状态。
found_goal: 这就是目标！
follow: 每个状态都记着它的父节点，也就是它从哪里来。
back_at_start: 回到了起点。{outcome}
moved: "{before} → {state}"
path_of: 路径：{n} 步
counts: 在 {n:,} 个状态中扩展了 {expanded:,} 次
start: 起点
goal: 目标
unseen: 未触及
queued: 待扩展
visited: 已扩展
path: 路径
click_sets: 点击状态，设为
click_start: 点击状态，设为起点。
click_goal: 点击状态，设为目标。
rules: 规则
leave_race: 退出比赛
zoom_in: 放大
skip: 跳到下一段
state: 这个状态
disk: "{n} 号盘"
on_peg: 在 {peg}
digits_start: 每个盘一位数字，从大到小：0 是 A，1 是 B，2 是 C。{how}，把它设为起点。
digits_goal: 每个盘一位数字，从大到小：0 是 A，1 是 B，2 是 C。{how}，把它设为目标。
fit: 全图
parent: "{state}，{child} 的父节点"
by_key: 按 Enter
by_pad: 按 A
by_click: 点击
too_deep: 迭代加深最多演示 {most} 个圆盘
method_bfs: 广度
method_dfs: 深度
method_ids: 迭代
method_greedy: 贪心
method_astar: A*
name_bfs: 广度优先搜索
name_dfs: 深度优先搜索
name_ids: 迭代加深搜索
name_greedy: 贪心搜索
name_astar: A* 搜索
with: "{method}（{heuristic}）"
heuristic_misplaced: 错位数
heuristic_largest: 最大盘
heuristic_exact: 精确值
idea_bfs: 借助队列，先访问离起点一步的状态，再访问两步的，依此类推。所以它遇到目标时，走的一定是最短路径。
idea_dfs: 借助栈，总是先取最新的状态，一直走到无路可走才回头。找到的路径不一定最短。
idea_ids: 一轮又一轮地做深度优先搜索，每轮多走一步。虽有重复，找到的路径却是最短的。
idea_greedy: 总是先取看起来离目标最近的状态，依据是估计值 h。找到的路径不一定最短。
idea_astar: 总是先取 f = g + h 最小的状态：g 是已走的步数，h 是对剩余步数的估计。只要 h 从不偏大，路径就是最短的。
about_misplaced: 这里的 h 是不在目标塔上的圆盘数。
about_largest: 这里的 h：每个错位的盘计 1；已就位、却要给其中最大的盘让路再回来的盘计 2。
about_exact: 这里的 h 就是真正剩余的步数，再好的估计也不过如此。
both: "{why}{news}"
why_first: OPEN 表中只有它。
why_round: 新的一轮开始，深度上限为 {limit}。
why_bfs: 它在队首，等得最久。
why_dfs: 它在栈顶。
why_ids: 它在栈顶，深度 {g}，上限 {limit}。
why_greedy: 它的 h 最小，为 {h}。
why_greedy_tie: 在 h 最小（{h}）的状态中，它来得最早。
why_astar: 它的 f 最小：{g} + {h} = {f}。
why_astar_tie: 在 f 最小（{g} + {h} = {f}）的状态中，它来得最早。
news_again: 加入 {states}；到 {again} 的路比原来更短。
at_limit: 这一轮到此为止，不再深入。
path_shortest: 最短路径共 {n} 步。
path_lucky: 这条路径共 {n} 步，碰巧是最短的。
path_longer: 这条路径共 {n:,} 步；最短的只要 {fewest:,} 步。
open_queue: OPEN 队列：{n} 个，队首在前
open_stack: OPEN 栈：{n} 个
open_list: OPEN 表：{n} 个，从小到大
closed: CLOSED：{n:,} 个
depth: 深度 {n}
race: 比赛
race_name: 搜索比赛
race_subtitle: "{n:,} 个状态 · 每一步，双方各扩展一个"
expanded: 次扩展
untouched: "{n:,} 个未触及"
takes_bfs: 广度优先：先取最早加入的状态。
takes_dfs: 深度优先：先取最新加入的状态。
takes_ids: 迭代加深：每一轮比上一轮多走一步。
takes_greedy: 贪心搜索：先取 h 最小的状态。
takes_astar: A*：先取 g + h 最小的状态。
h_is: h：{name}
pushes: 依次压入 {states}，第一个子节点在栈顶。
pushes_again: 依次压入 {states}；到 {again} 的路比原来更短。
