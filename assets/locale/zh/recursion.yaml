name: 递归
progress: 第 {k} 步，共 {n} 步
too_many_disks: 递归课程只演示 1 到 {most} 个圆盘，不能是 {disks}
intro: 要移动 n 个盘：先把上面 n−1 个移到中转塔，再把第 n 个移到目标塔，最后把那 n−1 个移到它上面。移动 n−1 个盘是同样的任务，只是更小，所以函数调用它自己。没有盘时，什么都不用做。
intro_one: 要移动 n 个盘：先把上面 n−1 个移到中转塔，再把第 n 个移到目标塔，最后把那 n−1 个移到它上面。移动 n−1 个盘是同样的任务，只是更小，所以函数调用它自己。只有一个盘时，直接移过去。
ready: 按“前进”一步步跟着程序走，或按“播放”让它运行。
done: 最初的调用已经返回：整座塔移完了，共 {moves} 步。
big_done: 每一块都能这样拆开。加起来一共 {moves} 步。
enter: 新的调用：借助 {spare}，把 {n} 个盘从 {start} 移到 {goal}。
test: n 是 {n}，不是 0，所以有事要做。
test_zero: n 是 0：没有盘要移。
test_more: n 是 {n}，不是 1，所以要分成三步。
test_one: n 是 1：只有一个盘，不必再调用自己。
return_one: 这个盘已经移好，返回上一层调用。
return: 无事可做，返回上一层调用。
clear: 为了让 {n} 号盘露出来，先把它上面的 {rest} 个盘从 {start} 移到 {spare}。
move: 要把 {n} 个盘从 {start} 移到 {goal}：小盘已经让到 {spare}，现在移动 {n} 号盘。
move_one: 要把 1 个盘从 {start} 移到 {goal}：它上面没有别的盘，直接移过去。
cover: "{n} 号盘已经到位。现在把其余 {rest} 个盘从 {spare} 移到它上面。"
block_clear: 假设 {rest} 个盘可以当作一整块来移：先把它从 {start} 让到 {spare}。
block_cover: 再把这一块从 {spare} 移到 {n} 号盘上。三步，任务完成。
block_open: 可是第一块是怎么移的？拆开看：还是同样的任务，把 {n} 个盘从 {start} 移到 {goal}。
stage_clear: 1. 移 {rest} 个盘 {start} → {spare}
stage_move: 2. 移 {n} 号盘 {start} → {goal}
stage_cover: 3. 移 {rest} 个盘 {spare} → {goal}
stage_of: 阶段 {n}
start: 起点
spare: 中转
goal: 目标
code: 代码
stack: 调用栈
output: 输出
more_calls: …还有 {n} 层调用
arguments: n、起点、中转、目标
pace_line: 逐行
pace_move: 逐次移动
pace_big: 大步
over: 执行完本次调用
turn: 你来走
ask: 你来走：程序的下一步是什么？请拖动圆盘。
ask_with_keys: 你来走：程序的下一步是什么？拖动圆盘，或按 1、2、3 表示 A、B、C。
right: ✓ 对了！再下一步呢？
wrong_larger: 不是这一步。小盘已经让到 {spare}，现在该把 {n} 号盘从 {start} 移到 {goal}。
wrong_single: 不是这一步。现在的任务只是把 1 号盘从 {start} 移到 {goal}。
wrong_first: 不是这一步。现在要把 {n} 个盘从 {start} 移到 {goal}。每层调用都先把小盘让到中转塔，依此类推，应先把 1 号盘移到 {first}。
count: 数一数
count_title: 一共要多少步？
count_idea: 设 n 个盘需要 H(n) 步：小盘让路要 H(n−1) 步，最大的盘 1 步，小盘再移到它上面又要 H(n−1) 步。
legend: 传说有僧侣日夜移动 64 个金盘，移完之时就是世界末日。他们需要 {moves:,} 步。每秒一步，也要 {time}。
base_case: 终止条件
reveal: 显示答案
watch: 看看 64 个圆盘
returned: "{call} 已经返回：它把 {n} 个盘从 {start} 移到了 {goal}。"
reduce: 与或图
reduce_notation: 按人工智能教材的记法，这里的塔从 1 而不是从 0 编号：A、B、C 记作 1、2、3。最大的盘写在最前面。
reduce_and: 与弧：三个子问题都要解决
reduce_leaf: 本原问题：只需移动一次
reduce_solved: 已解决
reduce_folded: 未展开
reduce_split: "{problem} 归约为三个子问题：移开小盘，移动 {n} 号盘，再把小盘移到它上面。"
reduce_block: 假设 {problem} 已经解决：{n} 个盘从塔 {start} 移到了塔 {goal}。
reduce_primitive: "{problem} 是本原问题：把 {n} 号盘从塔 {start} 移到塔 {goal}。"
reduce_done: 所有子问题都已解决，原问题 {problem} 也就解决了。
