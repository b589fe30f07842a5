name: 玩家
choose: 谁来玩？
choose_to_rename: 选择要改名的玩家
choose_to_remove: 选择要删除的玩家
playing: 当前玩家
add: 新玩家
rename: 改名
remove: 删除
save: 保存
earlier: 上一页
later: 下一页
remove_title: 删除“{name}”？
remove_loses: 这位玩家的 {n} 颗星、纪录、连续天数、冲刺成绩和存档将永久丢失。
remove_for_good: 永久删除
stand_in: 字体中没有的字符显示为“{sign}”，名字仍按原样保存。
name_first: 玩家 1
name_as_typed: "{name}"
name_empty: 名字不能为空
name_too_long: 名字最多 {most} 个字符
name_control: 名字不能包含控制字符或不可见字符
name_taken: 已经有叫“{name}”的玩家了
name_unknown: 没有叫“{name}”的玩家
name_numbered: 玩家 {n}
name_offered: 输入名字，或直接按“保存”，就叫“{name}”
rename_title: 给“{name}”改名
guest: 访客
guest_note: 访客的进度不会保存
not_saved: 不保存进度
