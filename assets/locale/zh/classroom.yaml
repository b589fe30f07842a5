mistake: "{file} 第 {line} 行：{cause}"
the_set: 题组
set_too_large: "{file} 超过了题组文件 {limit} KB 的上限"
control_character: 这一行含有控制字符
bad_line: 无法读懂“{text}”；请检查括号和引号，名称含有冒号或以符号开头时要加引号
too_deep: 嵌套超过了 {limit} 层的上限
unknown_alias: "前面没有标记为 &{text} 的内容；名称以 * 开头时要加引号"
two_sets: 这里开始了第二个题组，而一个文件只能有一个
not_a_set: "这不是题组；题组应有“title: 第三周”和“puzzles:”这两行"
no_puzzles: "题组应有一行“puzzles:”，下面每道题以短横线开头，如“- disks: 3”"
too_many: 题组有 {n} 道题，上限是 {most} 道
not_a_puzzle: "一道题是短横线后面的键和值，如“- disks: 3”"
name_twice: 第 {first} 行的题也叫“{name}”
key_twice: "{key} 在第 {first} 行已经写过"
unknown_key: 没有“{key}”这个键；是不是想写 {nearest}？
after_comma: “{text}”没有值；如果它是名称的一部分，请给整个名称加上引号
outside_puzzle: "{key} 属于某一道题，请把它缩进，写在以短横线开头的那一行下面"
too_long: "{key} 超过了 {most} 个字符的上限"
not_one_value: "{key} 应为一个值，而不是列表或一组键；含有括号时请加引号"
no_value: "{key} 是空的（# 之后是注释）"
bad_value: "{key} 应为 {allowed}，实际是“{text}”"
skipped: 已跳过 {file}：{cause}
hand_in_too_large: 超过了作业文件 {limit} MB 的上限
not_a_hand_in: 这不是作业文件
damaged: 作业文件已损坏
newer: 它是由更新版本的游戏写出的
other_set: 它属于另一个题组“{title}”
illegal: “{name}”的第 {k} 步违反规则：{why}
unfinished: “{name}”的走法没有到达目标
help_file: 题组文件
help_paths: 作业文件，或装有作业的文件夹或 zip；省略则读取题组旁边的结果文件夹
help_json: 每个学生输出一行 JSON 对象
help_window: 打开班级看板，收到作业时自动更新
help_set: 玩这个题组文件里的题，用编号选题
columns: 名次 | 玩家 | 完成 | 最少步 | 秒数
shortest: "最少 {n:,} 步"
with_hints: "* 用了提示，不计入“最少步”。"
none_yet: 在 {places} 中没有找到这个题组的作业
no_such_puzzle: 这个题组里没有“{text}”这道题；请给出名称，或 1 到 {most} 的编号
window_alone: --window 显示班级看板而不输出表格，不能与 --json 或 --csv 同用
