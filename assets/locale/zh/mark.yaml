help_paths: 程序、文件夹或 zip 文件；语言可以是 Python、C、C++、Java 或 JavaScript
help_sizes: 要求程序读入 n，并用这些盘数运行（默认：1,3,4,6，或程序中固定的盘数）
help_goal: 要求把盘从 A 移到这座塔（默认：由程序自己决定）
help_input: '每个程序从标准输入读到的内容；{n} 是盘数，\n 表示换行（默认：自动判断）'
help_json: 每个学生打印一个 JSON 对象
columns: 学生 | 语言 | 结论 | n | 目标 | 说明
reads: 读入
fixed: 固定
empty: 里面没有文件
no_program: 没有找到 Python、C、C++、Java 或 JavaScript 程序
no_main: 程序没有 main 函数，无法运行
not_run: 这台电脑没有这种语言的工具，程序没有运行
no_tool: "找不到 {tool}，有 {n} 个 {language} 程序没有运行；请安装后重新批改"
zip_too_large: zip 文件解开后超过了 {megabytes} MB 的上限
zip_too_many: zip 文件中的条目超过了 {entries:,} 个的上限
zip_too_deep: zip 文件的层数超过了 {depth} 层
zip_encrypted: zip 文件需要密码
zip_damaged: zip 文件已损坏，或者它的格式无法读取
fixes_n: 程序把 n 固定为 {n}，所以只按这个盘数判断。
own_pegs: 程序把盘从 {start} 移到 {goal}，所以按这个目标判断。
called: 文件中只定义了函数，所以直接调用了这个函数。
best_of: 在 {n} 个程序中，{file} 的结果最好。
