replay: 回放
about: "{file}：{problem}"
is_optimal: 最优
is_solved: 已完成
is_unfinished: 未完成
is_illegal: 违规
is_unreadable: 无法读取
columns: 文件 | 结论 | 圆盘 | 塔数 | 起止 | 步数 | 最少 | 跳过 | 说明
optimal: "{n:,} 步，已是最少"
as_best_known: "{n:,} 步，达到目前已知最优"
solved: "{n:,} 步，多了 {extra:,} 步（{best}）；{where}"
fewest: 最少 {n:,} 步
best_known: 目前已知最优 {n:,} 步
first_waste: 第一处弯路是第 {move:,} 步，在第 {line} 行
waste_unknown: 查找第一处弯路会超过 {limit:,} 个状态的搜索上限
unfinished: 走了 {n:,} 步就停了，至少还差 {left:,} 步
unfinished_far: 走了 {n:,} 步就停了；计算还差多少步会超过 {limit:,} 个状态的搜索上限
illegal: 第 {line} 行，第 {move:,} 步：{reason}
leap: 这个状态改变了 {n} 个圆盘；每一步必须恰好移动一个
no_such_peg: "{pegs} 座塔中没有 {peg} 塔（可用 --pegs 指定塔数）"
wasted_move: "{move}：没有接近目标"
assumed: 按 {disks} 个圆盘、{pegs} 座塔、从 {start} 到 {goal}、{rules}规则来检查。
rules_classic: 经典
rules_adjacent: 相邻
rules_cyclic: 循环
limits: 限制：{flags}。
pegs_from: 文件中的 {n} 号塔是 A。
fields: 每行的数字按 {fields} 理解。
largest_first: 文件从最大的盘开始编号；这里 1 号盘是最小的。
disks_from_zero: 文件中的 0 号盘在这里称为 1 号盘。
skipped: 跳过了 {n:,} 行（不含空行）。
try_rules: 如果按 --rules {name} 检查，它就是最优解。
cannot_open: 无法读取：{reason}
too_large: 超过了 {limit} MB 的上限
too_many_moves: 超过了 {limit:,} 步的上限
line_too_long: 第 {line} 行超过了 {limit:,} 个字符的上限，且步骤之间没有分隔
endless: 连续没有步骤的行超过了 {limit:,} 行的上限
binary: 这不是文本文件
no_pattern: 看不出移动步骤的规律；请每行打印一步，例如“A -> C”
no_moves: 没有找到步骤（跳过了 {n:,} 行）；步骤应类似“A -> C”
garbled: 第 {line} 行看起来像一步移动，但写法与其他行不同，或读不出圆盘或塔：“{text}”
run_together: 第 {line} 行有多步移动连在一起；请每行只写一步：“{text}”
search_log: 第 {line} 行的状态与前面的移动不符，像是搜索的记录；请只输出解法的步骤
unlike: 第 {line} 行看起来像一个状态，但写法与其他行不同
other_start: 第一个状态不是选项给出的起点 {state}
which_fields: 其中的数字有两种读法，结论不同；请选择 --fields {one} 或 --fields {other}
which_first_peg: 塔可能从 0 或从 1 开始编号，结论不同；请选择 --first-peg 0 或 --first-peg 1
fields_misfit: --fields 不适用：每一步有 {n} 个未标明的数字，且必须恰有一个 from 和一个 to
bad_fields: --fields 只能由 step、disk、from、to 组成，不能是“{text}”
no_such_disk: 它指定的圆盘不存在
announced: 文件开头写的是 {n} 个圆盘。
try_disks: 如果本应移动更多圆盘，请用 -n 指定圆盘数。
is_program: 这是程序的源代码（见第 {line} 行），不是它的输出；要运行它，请用 hanoi mark；想看 Python 函数的运行过程，请用 hanoi watch；也可以给 hanoi check 加上 --run "python3 {{}}"
mostly_skipped: 大部分内容不是移动步骤，从第 {line} 行起只有 {n} 行像是移动；如果步骤确实这么少，请用 -n 指定圆盘数
peg_names: 文件中的塔按 {names} 理解。
runs: 文件包含 {n} 次运行，分别检查；这是第 {run} 次，其余各次都不比它差。
wrong_peg: 整座塔移到了 {peg}，而不是 {goal}（共 {n:,} 步）
unfilled: 第 {line} 行的花括号里是变量名，而不是它们的值，可能是 Python 字符串前少了 f：“{text}”
backwards: 只有把每行的第一座塔当作终点，这些步骤才合规，但从文字上无法确定；请先写起点，例如“A -> C”
