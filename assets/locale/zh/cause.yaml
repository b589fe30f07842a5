is_printed: 教科书写法出了下面这个错，就会得到你的输出：{fault}
first_call: 第一次调用把较小的盘从{a}移到了{c}；应从起点移到中转。
second_call: 第二次调用把较小的盘从{a}移到了{c}；应从中转移到目标。
no_first_call: 缺少第一次调用。移动 n 号盘之前，要先把较小的盘从起点移到中转。
no_second_call: 缺少第二次调用。移动 n 号盘之后，还要把较小的盘从中转移到目标。
printed_pegs: 打印的是从{a}到{b}。n 号盘应从起点移到目标。
printed_disk: 每一步打印的盘号都是 {disk}。两次调用之间移动的是 n 号盘。
base_pegs: 只有一个盘时打印的是从{a}到{b}。这个盘应从起点移到目标。
base_silent: 在 n == 1 时没有移动就返回了。应在这里移动 1 号盘，或改为在 n == 0 时返回。
order: 它先{one}，再{two}，最后{three}。应先移开较小的盘，再移动 n 号盘，最后把较小的盘放回它上面。
step_first_call: 把较小的盘移到中转
step_move: 移动 n 号盘
step_second_call: 把较小的盘移到目标
pegs: 你的步骤正确地把塔从 {source} 移到了 {target}，但要求是从 {start} 移到 {goal}。请检查最外层调用传入的塔。
disks: 你的步骤是 {n} 个盘的正确解，但要求是 {asked} 个。请检查传入的 n，以及递归在哪里结束。
differs: 从第 {number:,} 步起与最短解不同：应把 {disk} 号盘从 {source} 移到 {target}，这一步属于把 {disk} 个盘从 {source} 移到 {target} 的那次调用。
wrong_spare: "{call}把{b}传入了两次；途中借用的应是剩下的那座塔。"
the_first_call: 第一次调用
the_second_call: 第二次调用
no_return: 只有一个盘时，打印之后没有返回，所以 1 号盘的每一步都打印了两次。应在打印之后 return，或把其余语句放进 else。
no_move: 两次调用之间没有移动最大的盘。应在那里把 n 号盘从起点移到目标。
literal_base_case: 只有一个盘时打印的是写死的 {source} 和 {target}，而不是参数。应打印这次调用的起点和目标。
literal_move: 两次调用之间打印的是写死的 {source} 和 {target}，而不是参数。应打印这次调用的起点和目标。
literal_first_call: 第一次调用传入的是写死的塔，而不是函数的参数。应把较小的盘从当前的起点移到中转。
literal_second_call: 第二次调用传入的是写死的塔，而不是函数的参数。应把较小的盘从当前的中转移到目标。
literal_calls: 两次调用传入的都是写死的塔，而不是函数的参数。应先把较小的盘从当前的起点移到中转，再从中转移到目标。
one_way: 每一步打印的都是从 {source} 到 {target}。可能是打印了写死的塔而不是参数，也可能是两次调用都没有改变塔的顺序。第一次调用应从起点移到中转，第二次应从中转移到目标。
disk_zero: 你的终止条件打印了 0 号盘的移动，相当于多了一个盘。n == 0 时应直接返回，不要打印。
gist: 你的程序与这里的代码表现相同：{fault}
