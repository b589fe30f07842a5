name: 你的函数
ask: 运行 {file} 吗？
warning: "这个文件是一个程序。要在棋盘上演示它的函数，就得运行它，以后每次保存也会再运行。\n你能做的事它都能做，比如修改你的文件，所以请只运行你信任的程序。"
run: 运行
running: 正在运行 {file}…
following: 这是 {file} 的运行过程。保存文件，它就会重新运行。
right: 你的函数是对的：{n} 个圆盘用了 {moves} 步，正是最少步数。
lucky: "{n} 个圆盘时是对的，3 个时就错了。在“更多”里选 3 个圆盘，看看错在哪里。"
no_mend: 步骤有错，而且小改动修不好这个函数。从结尾一步步往回看，找找原因。
starts: 程序从这里开始。
new_call: 新的调用：{call}。
line: 执行第 {line} 行。
line_in: 在 {call} 中执行第 {line} 行。
prints: 第 {line} 行输出“{text}”。
right_move: "{printing}\n第 {number} 步是对的。"
save_again: 修改并保存文件，它就会重新运行。
missing: 这里缺少一行
skip: 跳到结尾
too_many_disks: watch 只能演示 1 到 {most} 个圆盘，不能是 {disks} 个
help_file: 含有递归函数的 Python 程序
help_disks: 圆盘数，1 到 8；默认用程序自己的，没有则为 3
help_call: 调用函数的方式，例如 "solve(n, 'A', 'B', 'C')"
