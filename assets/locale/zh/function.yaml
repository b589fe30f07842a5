cannot_open: "无法读取文件：{reason}"
too_large: 文件超过了 {limit} KB 的上限。
not_text: 这个文件不是文本。请用 UTF-8 保存。
too_deep: 文件的层次太深，Python 无法读取。
syntax: "Python 无法读取第 {line} 行：{text}"
no_def: 这个文件里没有函数，所以没有运行。请写一个调用自己的函数，例如“def hanoi(n, start, spare, goal)”。
not_found: 这个文件里没有调用自己的函数。要运行别的函数，请用 --call 指定，例如 --call "solve(n)"。
bad_call: “{call}”不是 Python 表达式。请给出一个调用，例如 "hanoi(n, 'A', 'B', 'C')"。
not_in_call: “{call}”没有调用这个文件里的函数。
not_called: 程序没有调用到 {name}。请用 --call 说明怎样调用它。
call_failed: "无法调用 {name}：“{text}”。请用 --call 说明怎样调用它。"
crash: "第 {line} 行出错：{text}"
died: "{name} 还没结束，程序就退出了 Python。"
endless: "{name} 不停地调用自己：在第 {line} 行已有 {levels} 层调用。"
too_long: 程序早该结束，却还在第 {line} 行运行。
too_much: 程序早该结束，却还在第 {line} 行输出。
flood: 程序的输出大大多于解法所需。
too_slow: 程序运行 {seconds:g} 秒后仍未结束。
silent: "{name} 没有任何输出。请输出每一步，例如“A -> C”。"
no_moves: "{name} 的输出里读不出移动。一步移动的写法如“A -> C”。"
miscount: 函数是对的，但输入 {typed} 时，第 {line} 行传给它的却是 {n}。请把输入的数原样传入。
a_move: 把 {disk} 号盘从 {source} 移到 {target}
wrong_move: 第 {number} 步从 {source} 移到了 {target}，但应该{right}。
wrong_disk: 第 {number} 步写的是 {said} 号盘，但移动的是 {disk} 号盘。
no_such_peg: 第 {number} 步写的塔不在三座塔之中。
goes_on: 塔已经到了目标，却还有第 {number} 步。
stops_short: 走了 {n} 步就停了。下一步应该{right}。
first_call_pegs: 第一次调用要把较小的盘从起点移到中转。
second_call_pegs: 第二次调用要把较小的盘从中转移到目标。
move_pegs: 两次调用之间的那一步要从起点移到目标。
base_case_pegs: 终止条件里的那一步要从起点移到目标。
literal_pegs: 该用参数的地方直接写了名字，但每次调用的起点和目标都不同。
quoted: 参数加了引号，所以用到的是它的名字，而不是它代表的塔。
count: 每次调用都要少一个盘，即 {n} - 1。
test: 终止条件判断的盘数不对。
no_return: 终止条件里没有返回，所以函数会继续往下运行。
no_base: 没有终止条件，所以调用停不下来。
no_move: 两次调用之间没有移动最大的盘。
no_base_move: 终止条件里没有移动那个盘。
no_first_call: 缺少第一次调用，它要把较小的盘移到中转。
no_second_call: 缺少第二次调用，它要把较小的盘从中转移到目标。
disk: 这一步写错了盘号。移动的是 {n} 号盘。
early_return: 第一次调用后就返回了，所以后面的几行不会运行。
order: 函数要先移开较小的盘，再移动最大的盘，最后把较小的盘放回它上面。
loop: 递归调用已经在重复，所以这里该用 if，不该用循环。
helper_pegs: 打印移动的函数把两个参数写反了。
same_peg: 最开始的那次调用把同一座塔写了两次。
replace: 第 {line} 行应为“{code}”。
replace_lines: 第 {first} 到 {last} 行应为“{code}”。
insert: 在第 {above} 行之后加上“{code}”。
both: "{one}{other}"
