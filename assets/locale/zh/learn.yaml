name: 学习
subtitle: 计算机解这道题的两种思路
idea: 基本思路
recursion: 大任务由两个更小的同类任务组成。文字、图形和代码同步演示。
search: 每个局面都是地图上的一个点。看搜索如何找到最短的路。
more: 更多
disks: 圆盘数
