name: 姓名
date: 日期
how: 用尽量少的步数从起点摆到目标。每格写一步，例如 A→B。
numbered: "{number}. {name}"
start: 起点
goal: 目标
short_peg: "{peg} 塔是矮塔，最多只能放 {n} 个圆盘。"
thin_ice: "{peg} 塔在薄冰上，不能放比 {n} 号盘大的圆盘。"
bridges: 圆盘只能沿着桥走：{pairs}。
go_on: 格子不够时，请接着写在另一张纸上。
answers: 答案：{title}
fewest: 最少需要 {n:,} 步。
best_known: 已知最短的解法有 {n:,} 步。
opening: 下面是前 {n} 步。
done: 已写入 {file}，共 {n} 页
help_set: 要印成练习纸的题组，与 OUT.pdf 一起使用
needs_set: PDF 是题组的练习纸；请用 --set FILE 指定题组
needs_pdf: --set 生成的是练习纸，文件名 {file} 须以 .pdf 结尾
not_for_pdf: 练习纸的题目都来自题组，不能使用 {flag}
