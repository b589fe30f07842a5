name: 终章
legend: 传说僧人们移完这 64 个金盘的那一天，世界就会终结。
perfect: 满天星辰，一颗不少。僧人们给你留了一个位置。
move: 第 {move} 步，共 {moves} 步
to_go: 就算每秒移一步，也还要 {time}
