name: 我的题组
show: 我的题组（{n}）
count: 共 {n} 道题
guest: 访客的题组不会保留，请存成文件
add: 加入题组
added: 已加入“{name}”
full: 一个题组最多 {most} 道题，请先删掉一道。
name_it: 给这道题起个名字
title_it: 给题组起个标题
numbered: 第 {n} 题
offered: 输入名字，或直接按“保存”，就叫“{name}”
name_taken: 题组里已经有叫“{name}”的题了
first_title: 我出的题
retitle: 修改标题
empty: 题组还是空的。请返回，摆好一道题，再按“加入题组”。
example: 从示例题组开始
play: 试玩
edit: 修改
editing: 修改题目
keep: 保存修改
rename: 改名
remove: 删除
remove_title: 删除这道题？
up: 上移
down: 下移
save: 存成文件
saved: 题组已保存
share: 把这个文件复制到大家都能打开的文件夹。学生把那份文件拖到游戏窗口上就能做题；你也把那份文件拖进来，就能看到全班的成绩。
open_folder: 打开文件夹
open_set: 打开题组
cannot_save: 无法把题组保存到 {folder}：{reason}
surprise: 给我出一题
surprise_how: 找一道题：看起来最顺的第一步，偏偏是错的
easy: 简单
medium: 中等
hard: 困难
moves: "{least} 到 {most} 步"
