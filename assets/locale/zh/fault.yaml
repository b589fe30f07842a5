name: 出错的那一行
show_list: 全部步骤
show_fault: 出错的那一行
skip: 跳到出错的一步
guilty: 问题所在
fix: 应改为
missing: 这里缺少一次调用
should_be: ✗ 应为 {arguments}
start: 程序从 {call} 开始。
start_wrong: "程序从 {call} 开始，\n但应该从 {right} 开始。"
call: 这一行调用 {call}。
call_wrong: "这一行调用了 {call}，\n但这里应该调用 {right}。"
out_of_turn: 这一行调用 {call}，但顺序不对。
goes_on: n 是 {n}，不是 {smallest}，所以有事要做。
stops: n 是 {n}，函数不再调用它自己。
returns: 返回上一层调用。
returns_silent: 函数返回了，却没有移动 1 号盘。
move: "把 {disk} 号盘从 {source} 移到 {target}"
bare_move: "从 {source} 移到 {target}"
right_move: 第 {number:,} 步是对的：{move}。
lucky_move: 第 {number:,} 步碰巧是对的：{move}。
refused: 第 {number:,} 步开始出错：{move}。{why}。应该{right}。
detour: 第 {number:,} 步开始出错：{move}。这一步不犯规，但最短解是{right}。
one_too_many: 第 {number:,} 步是多余的：{move}。整座塔已经移到目标了。
ends_early: 程序走了 {n:,} 步就结束了，塔还没有移完。
pace: 每步的大小
