about_hanoi: 汉诺塔：玩一玩，看一看，学一学。不带命令时打开菜单。
about_play: 自己动手移动圆盘
about_challenge: 限时闯关
about_class: 查看全班在一个题组上的成绩
about_autoplay: 观看最短解法
about_learn: 打开递归或状态空间搜索的课程
about_solve: 输出最短解法
about_compare: 比较五种搜索方法解同一道题的开销
about_mark: 运行学生的程序（使用你的权限，没有沙箱），并给出每个学生的结论
about_check: 检查程序输出的步骤，或运行程序并批改
about_replay: 回放程序输出的步骤
about_watch: 运行 Python 程序，在棋盘上演示它自己的函数
about_export: 把棋盘或课程导出为 GIF 或 PNG，或把题组导出为 PDF
about_records: 输出每位玩家的星星和最好成绩
about_config: 输出当前生效的设置及其来源
commands: 命令
arguments: 参数
examples: 示例：
examples_hanoi: "hanoi play 5\nhanoi solve 3 --format sentences\npython hw.py | hanoi check -\nhanoi solve --help"
examples_play: "hanoi play 5\nhanoi play 6 --pegs 4 --scramble 7"
examples_challenge: "hanoi challenge 1\nhanoi challenge tea_rows\nhanoi challenge daily\nhanoi challenge --list\nhanoi challenge --set week3.yaml 2"
examples_class: "hanoi class week3.yaml\nhanoi class week3.yaml collected.zip --csv marks.csv\nhanoi class week3.yaml --window"
examples_autoplay: "hanoi autoplay 5 --speed 1000\nhanoi autoplay 64 --at 9223372036854775807 --step\nhanoi autoplay 4 --terminal"
examples_learn: "hanoi learn recursion -n 4\nhanoi learn search --start 011 --goal 100\nhanoi learn search -n 4 --method astar --heuristic largest --race bfs\nhanoi learn recursion --listing c --base-case 1"
examples_solve: "hanoi solve 3\nhanoi solve 3 --method bfs --format states\nhanoi solve 3 --method astar --heuristic largest --format trace > trace.csv\nhanoi solve 64 --at 1000000000000 --limit 5\nhanoi solve 20 --pegs 4 --count\nhanoi solve 5 --pegs 4 --heights 5,1,3,5"
examples_check: "python hw.py | hanoi check -\nhanoi check *.txt -n 4 --goal C --json\nhanoi check hw.py --run \"python3 {}\"\nhanoi check */*.c --build \"gcc {} -o {dir}/a\" --run \"{dir}/a\" --csv marks.csv\n\n若不想让程序接触你的文件和网络，请把命令放进沙箱。例如在 Linux 上：\nhanoi check */*.py --run \"bwrap --unshare-all --die-with-parent --ro-bind /usr /usr\n  --symlink usr/lib /lib --symlink usr/lib64 /lib64 --ro-bind {} {} /usr/bin/python3 {}\""
examples_mark: "hanoi mark hw.py\nhanoi mark class.zip --csv marks.csv\nhanoi mark class/ --sizes 1,3,5 --goal C"
examples_compare: "hanoi compare 5\nhanoi compare 4 --pegs 4 --scramble 7 --json"
examples_replay: hanoi replay out.txt
examples_watch: "hanoi watch hw.py\nhanoi watch hw.py -n 4\nhanoi watch hw.py --call \"solve(n, 'A', 'B', 'C')\""
examples_export: "hanoi export tower.gif -n 4 --speed 500\nhanoi export calls.png --view recursion -n 4 --at 10\nhanoi export race.gif --view search --method astar --race bfs\nhanoi export week3.pdf --set week3.yaml"
examples_records: "hanoi records\nhanoi records --player Ann\nhanoi records --csv club.csv"
examples_config: "hanoi config\nhanoi config --config classroom.yaml"
help_bare_disks: 圆盘数，同 --disks
help_level: 关卡的编号或 id，或每日一题；省略则打开地图
help_list: 列出每一关的编号、id、章节、最少步数和参数，不打开窗口
help_lesson: 课程
help_files: 步骤文件，配合 --run 时为程序；- 表示标准输入
help_file: 步骤文件；- 表示标准输入
help_out: 要写入的文件
help_disks: 圆盘数，1 到 64
help_pegs: 塔数，3 到 6
help_rules: 圆盘允许的移动方向
help_start: 塔名或状态：每个圆盘一位数字，从大到小，0 表示 A
help_goal: 塔名或状态
help_scramble: 打乱起点；相同的种子在任何地方都得到同一道题
help_heights: 矮塔：每座塔最多能放几个圆盘
help_loads: 薄冰：每座塔最多能承受几号盘
help_bridges: 桥：圆盘只能在这些成对的塔之间来回移动
help_speed: 每步的毫秒数，0 到 60000；0 表示每帧一步
help_at: 从第 K 步之后开始
help_limit: 输出 M 步后停止
help_format: 输出格式（默认 arrows）；trace 以 CSV 输出搜索的 open 表和 closed 表
help_method: 最快的精确方法（默认）、教科书式递归，或一种搜索（广度优先、深度优先、迭代加深、贪心或 A*）
help_heuristic: greedy 和 astar 估计剩余步数所用的启发函数（默认 misplaced）
help_race: 搜索课程：并排运行另一种搜索，如 bfs 或 astar:exact
help_listing: 递归课程：程序所用的语言（默认 python）
help_base-case: 递归课程：函数在 n 等于几时不再调用自己（默认 0）
help_view: 要绘制的内容（默认 board）
help_step: 以暂停开始；每按一次键走一步
help_loop: 结束后重新开始
help_terminal: 在终端里演示，不打开窗口
help_count: 只输出步数
help_json: 每个文件输出一个 JSON 对象
help_player: 玩家的名字；打开窗口时，如果没有这位玩家就新建
help_csv: 同时把各行写入这个文件，供电子表格使用
help_config: 在你的设置之上再读取这个设置文件
help_version: 输出版本号
help_help: 输出本帮助
unexpected: 无法识别“{text}”；请看 {program} --help
needs_value: "{text} 后面需要一个值；请看 {program} --help"
takes_no_value: "{text} 不带值；请看 {program} --help"
missing: 缺少 {text}；请看 {program} --help
no_such_command: 没有“{text}”这个命令；请看 {program} --help
bad_arguments: 参数有误（{text}）；请看 {program} --help
bad_value: "{name} 应为 {allowed}，不能是“{text}”"
allow_natural: 不小于 0 的整数
disks_twice: 圆盘数给了两次：{first} 和 {second}
system_error: 系统拒绝了操作：{reason}
cannot_write: "无法写入 {file}：{reason}"
csv_is_device: "{file} 不是普通文件，请换一个名字"
csv_is_store: "{file} 是存档专用的文件名；请换一个名字"
too_many_moves: 共有 {moves:,} 步，超过了 {limit:,} 步的上限；请加 --limit M 只输出一部分，或用 --count
expanded: 共扩展 {n} 个状态
best_known: "{moves} 步是 {pegs} 座塔上目前已知最优的解（Frame–Stewart），尚未证明最短"
searching: 正在搜索
writing: 正在写入
help_fields: 每行中没有标明含义的数字依次是什么，如 disk,from,to 或 step
help_first-peg: 文件中 A 塔的编号
tally: 第 {k:,} 步，共 {n:,} 步
shown_heights: 最多盘数：{text}
shown_loads: 最大盘号：{text}
shown_bridges: 桥：{text}
keys_playing: P 暂停 · + - 速度 · Q 退出
keys_paused: 任意键 下一步 · ← 后退 · P 播放 · Q 退出
terminal_too_small: 这个终端是 {width}×{height}，最多放得下 {most} 个圆盘；请放大终端或减少圆盘
about_demo: 自动演示，直到有人上前来玩
examples_demo: "hanoi demo\nhanoi demo --kiosk --idle 60"
help_kiosk: 全屏显示，不保存任何内容，只能用 Ctrl+Q 退出
help_idle: 无人操作这么多秒后回到演示（默认 30）
about_rush: 一个接一个地完成目标，直到时间用完
examples_rush: "hanoi rush\nhanoi rush daily\nhanoi rush --seed class-4b"
help_daily: 今天的目标，所有人都一样
help_seed: 任意文字；同一个种子在哪里都给出同样的目标
about_versus: 和朋友或电脑抢先完成同一个目标，先完成七个的获胜
examples_versus: "hanoi versus\nhanoi versus --computer easy\nhanoi versus --seed class-4b"
help_computer: 由电脑以这种速度在右边对战
