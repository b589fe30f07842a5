name: 班级看板
summary: "{pupils} 名学生 · 共解出 {solved} 题"
solved: "{n} 人解出"
moves: "{n:,} 步"
replay: "{player} · {puzzle}"
pupils: 学生
pupils_earlier: 上一页学生
pupils_later: 下一页学生
puzzles: 题目
puzzles_earlier: 前面的题目
puzzles_later: 后面的题目
files: 文件
files_earlier: 上一页
files_later: 下一页
fewest: 步数最少
done: 已解出
helped: 用了提示
choose: 点一个成绩，回放解法
waiting: 还没有人交作业
where: "作业一存入 {place}，学生就会出现在这里"
drop: 没有共享文件夹？把收来的作业文件夹或 zip 压缩包拖进这个窗口。
added: 已加入 {name}
skipped: 跳过了 {n} 个文件
save: 保存表格
worksheet: 练习纸
saving: 正在保存…
saved: 已保存到 {path}
