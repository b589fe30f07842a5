crash_report: 程序崩溃了，错误报告从第 {line} 行开始：“{text}”
is_failed: 运行失败
help_run: "用这条命令运行每个 FILE，每种盘数一次。{} 是文件，{dir} 是它的临时文件夹，{n} 是盘数。不经过 shell，也没有沙箱：程序以你的权限运行"
help_build: 运行之前先执行一次的命令，例如编译
help_sizes: 依次用这些盘数运行每个程序（默认：1,3,4,6）
help_input: '程序从标准输入读到的内容；\n 表示换行（默认：{n}）'
help_timeout: 每次运行最多几秒（默认：5）；编译的时限是它的六倍
allow_sizes: 1 到 {most} 之间的盘数，例如 1,3,4,6
allow_seconds: 大于 0 且不超过 {most} 的秒数
needs_run: "{flag} 只能与 --run 一起使用，由 --run 指定如何运行程序"
not_stdin: --run 需要程序文件；- 表示来自标准输入的步骤
no_command: "{flag} 需要一条命令，例如 \"python3 {{}}\""
open_quote: "{flag} 中的引号没有配对，或以反斜杠结尾：{text}"
disks_and_sizes: -n 和 --sizes 都用来指定盘数，请只用其中一个
size_in_build: "程序只编译一次，供所有盘数使用，所以 --build 中不能有 {n}"
size_too_large: "{n} 个盘的步数超过了 {limit:,} 步的上限；请用较小的 --sizes"
nothing_to_move: 起点和目标都是 {end}；请同时给出 --start 和 --goal
no_shell: 命令不经过 shell，“{word}”只会作为普通参数传入；请参考 --build 和 --input
file_unused: "命令中没有 {}，因此它不知道要运行哪个文件"
csv_is_work: --csv 会覆盖 {file}，而它像是一份待检查的作业；请换一个名字，例如 marks.csv
running: 正在运行
not_found: 找不到命令“{command}”
not_in_scratch: 命令在临时文件夹中运行，那里找不到“{command}”；请给出完整路径
cannot_start: 无法启动命令“{command}”：{reason}
batch_file: 这条命令是批处理文件，Windows 会把它交给 shell；请改用可执行程序
not_built: 编译失败：“{text}”
not_built_silently: 编译失败，命令的退出码是 {code}
build_too_slow: 编译超过 {seconds:g} 秒，已被终止
too_slow: 程序运行 {seconds:g} 秒后仍未结束，可能是死循环{last}
too_much: 程序的输出超过了 {limit} MB，已被终止{last}
last_line: ；最后一行是“{text}”
crashed: 程序{where}崩溃了：“{text}”
at_line: 在源代码第 {line} 行
out_of_input: 程序{where}还要读取输入，但 --input 给的内容已经读完：“{text}”
stack_full: 程序崩溃了：{signal}，栈溢出
bad_address: 程序崩溃了：{signal}，段错误
division: 程序崩溃了：{signal}，除以零
killed: 程序崩溃了：{signal}
exited: 程序以退出码 {code} 结束：“{text}”
exited_silently: 程序以退出码 {code} 结束{last}
silent: 程序没有任何输出；请检查是否调用了函数，以及函数是否在打印之前就返回了
no_move: 程序没有打印任何步骤
pauses: 程序打印完所有步骤后还在等待输入。这不影响结论。
lingers: 程序打印完所有步骤后仍未结束，可能在等待按键，已被终止。这不影响结论。
file_beside: 程序用到了同一文件夹中的“{name}”。但它是在一个空文件夹中运行的，在那里找不到这个文件。
afterwards: 打印完所有步骤后，{problem}。这不影响结论。
exit_code: 程序的退出码是 {code}。这不影响结论。
output_line: 输出的第 {line} 行是“{text}”。
output_start: 输出的开头是“{text}”。
no_base: 你的函数一直在调用自己，停不下来。它需要一个终止条件：在 n == 0 时，或移动 1 号盘之后直接返回；并且每次调用都要传入 n - 1。
no_progress: 你的函数在盘数较少时能结束，这里却始终到不了终止条件。每次调用都要传入 n - 1。
ignores_n: 你的程序没有用到 n：无论几个盘，都打印 {n:,} 步。请读入给定的盘数，并把它传给函数。
one_short: 你的步骤总是少一个盘时的正确解。如果函数在 n == 1 时返回，应先移动 1 号盘；否则请检查最外层是否传入了 n - 1。
disks: "{n} 个盘"
puzzle: "{disks}，从 {start} 到 {goal}"
pegs: "{n} 座塔"
rules: "{name}规则"
comma: ，
with_puzzle: "{text}（{puzzle}）"
with_size: "{disks}：{text}"
with_cause: "{message}；{cause}"
sentence: "{text}。"
space: ""
columns: 文件 | 结论 | 通过的盘数 | 说明
all_optimal: n = {sizes} 时全部正确，且步数最少。
right_for: n = {sizes} 时正确。
too_short: 行数太少，无法确定读法，这个盘数不计入结论
high_base: 你的函数在盘数较多时能结束，但 n = {n} 时始终到不了终止条件。应在 n == 0 时，或移动 1 号盘之后返回。
one_move: 无论几个盘，你的程序都只打印一步。可能是终止条件总是成立，例如把 if (n == 1) 写成了 if (n = 1)；也可能是没有把读入的盘数传给函数。
one_more: 你的步骤总是多一个盘时的正确解。如果函数在 n == 0 时结束，那里不应打印步骤；否则请检查最外层是否传入了 n + 1。
watch: 想看它是怎样出错的，请把 n = {n} 时的输出保存为 out.txt，再运行：hanoi replay out.txt -n {n} --start {start} --goal {goal}
python_as_list: "{file} 是程序，不是步骤列表。想看它的运行过程，请运行：hanoi watch {file}。要检查它，请用 hanoi mark，或给 hanoi check 加上 --run"
watch_python: "想看它的运行过程，以及可能要改的那一行，请运行：hanoi watch {file}"
