as_typed: "{text}"
tab: 题组
solved: 已完成 {n} 题，共 {total} 题
your_name: 你叫什么名字？
other: 下一个题组
take_off: 从地图上移除
taken_off: 已从地图上移除“{title}”。把它的文件拖进窗口就能找回，星星也还在。
last_copy: "{reason} 题组保持原样。"
kept_here: 题组所在的文件夹无法写入，你的成绩已保存到 {path}
not_handed_in: 成绩没能交上：{reason}
handed_in: 成绩已交上
no_such_puzzle: 这个题组没有第 {n} 题，请选 1 到 {most}
