name: 本章完成
garden_won: 花园为你点亮
terraces_won: 梯田为你点亮
lanterns_won: 灯会为你点亮
river_won: 河畔为你点亮
ice_won: 冰湖为你点亮
temple_won: 神庙为你点亮
gift: 新圆盘：{style}
use: 换上这套圆盘
in_use: 使用中 · 更换
to_terraces: 前往梯田
to_lanterns: 前往灯会
to_river: 前往河畔
to_ice: 前往冰湖
to_temple: 前往神庙
next: 下一章是{chapter}：{idea}
locked: 下一章是{chapter}，再得 {n} 颗星就能打开。
more_stars: 去赢更多星星
last: 只剩下最后一道门了。
enter: 推开大门
