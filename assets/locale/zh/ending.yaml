name: 终章
done: 寺门开了
done_words: 寺里的僧人正在移动 64 个金盘。传说他们移完的那一天，世界就会终结。
perfect: 满天星辰
perfect_words: 一颗也不少。僧人们向你行礼，在 64 个金盘旁给你让出了位置。
