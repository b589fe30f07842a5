damaged: 存档已损坏。{rescued}原文件完整保留为 {file}。
missing: 存档不见了，已改用最近一份完好的备份。{rescued}
rescued: 已找回 {results} 条成绩和 {games} 个对局。
nothing: 没有能读取的成绩或对局。
cannot_open: 无法打开 {file}：{reason}。可以先以访客身份玩，但进度不会保存。
cannot_save: 无法保存到 {file}：{reason}。可以继续玩。
refused: 有一项改动无法保存：{reason}。其他内容照常保存。
not_done: 无法保存：{reason}
no_such_player: “{name}”已在另一个窗口中被删除
removed_elsewhere: 这位玩家已在另一个窗口中被删除。你现在是访客，进度不会保存。
is_damaged: 文件已损坏
is_locked: 另一个程序正在使用存档
is_slow: 磁盘没有响应
is_too_new: 存档来自更新的版本，不会被改动
cannot_mend: 文件已损坏，暂时无法修复（{reason}）
unexpected: 出现意外问题（{error}）
now_open: 存档可以读取了。当前玩家是{name}。
now_open_for_guest: 存档可以读取了。要保存之后的进度，请在菜单中选择你的名字。
now_unsaved_as_guest: 你现在是访客，这次成绩不会保存。
now_unsaved_result: 这次成绩还没有保存。{advice}
now_unsaved_on_closing: 部分进度还没有保存。{advice}再次关闭将不保存直接退出。
now_saved: 进度已保存。
advice: 无法保存：{reason}。请不要关闭窗口，先清理磁盘空间或允许写入存档文件夹。
advice_locked: 请不要关闭窗口，先关闭正在使用 hanoi.db 的其他程序。
advice_slow: 磁盘响应很慢，请不要关闭窗口。
advice_too_new: 存档来自更新的版本，请用那个版本来保存进度。
read_too_new: "{file} 来自更新的版本；请用那个版本读取"
read_damaged: "{file} 已损坏；请打开游戏找回其中的内容"
read_locked: "另一个程序正在使用 {file}；请关闭它再试"
read_failed: "无法读取 {file}：{reason}"
