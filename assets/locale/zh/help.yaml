title: 玩法说明
aim_any: 把整座塔移到目标位置。
aim_tower: 把所有圆盘移到 {peg} 塔。
aim_picture: 把圆盘摆成图中的样子。
one: 每次只能移动一座塔最上面的一个圆盘。
smaller: 大盘不能放在小盘上面。
adjacent: 圆盘只能移到相邻的塔：A ↔ B ↔ C。
cyclic: 圆盘只能单向绕圈：A → B → C → A。
key_mouse: 拖动，或点击 | 从一座塔拿起，放到另一座塔
key_pegs: 1 到 6 | 同上，依次表示 A 到 F 塔
key_arrows: ← → 再按空格 | 选一座塔，再拿起或放下
key_undo: Z、Y、R | 撤销、重做、重来
key_coach: H、S、D | 提示、演示、还需几步
key_bulb: H | 提示；已过的关卡则是窍门
key_pause: P | 暂停
key_space: 空格 | 播放或暂停
key_step: ← → | 后退或前进一步
key_ends: Home 或 R、End | 第一步或最后一步
key_speed: + − | 加快或减慢
key_loop: L | 重复播放
key_go_to: G | 跳到指定的一步
key_graph: G | 显示或收起状态图
key_wasted: N | 跳到下一处弯路
key_disks: "[ ] | 减少或增加圆盘"
key_recursion: V、O、G | 步长、执行完调用、与或图
key_listing: L、B | Python 或 C、递归出口 n == 0 或 n == 1
key_turn: T、C | 你来走、数一数
key_zoom: 滚轮或 I、O、拖动 | 缩放、全图、平移
key_state: 点击，或 G、方向键 | 选择起点或目标（S 切换）
key_menu_games: O、C、U、V、P | 继续、挑战、冲刺、对战、游戏
key_menu_watch: A、L | 自动演示、学习
key_menu_others: W、R、S、Q | 玩家、纪录、设置、退出
key_players: N、R、X | 新玩家、改名、删除
key_pages: Page Up、Down | 翻页
key_puzzle_pages: "[ ] | 前面或后面的题目"
key_pad_move: 十字键或摇杆 | 选择塔或按钮
key_pad_buttons: 上、下 | 从棋盘移到按钮
key_pad_a: A | 拿起、放下或确认
key_pad_b: B | 取消或返回
key_pad_start: Start、Select | 暂停、帮助
key_pad_xy: X、Y | 撤销、提示
key_pad_step: LB、RB | 后退或前进一步；RB 也可重做
key_pad_speed: LT、RT | 减速或加速
key_focus: Tab、方向键、Enter | 选中并按下任一控件
key_mute: M、F2、F11 | 声音、语言、全屏
key_back: Esc | 取消或返回
key_search: V、N、C | 切换规则、跳到下一段、比赛
show_me: 教我玩
key_timed_pause: P 或 Esc | 暂停、继续
short_pegs: 矮塔上有几个点，就只能放几个盘。
thin_ice: 薄冰承受不了比它的数字更大的盘。
bridges: 圆盘只能沿着桥走。
key_chapters: 1 到 7、D | 选择章节或题组；每日一题
key_versus_left: A、S、D | 左边玩家的三座塔
key_versus_right: J、K、L | 右边玩家的三座塔
key_rush: D | 开始前切换到每日冲刺
key_watch: V | 步长
key_fault: C、V、L | 全部步骤、步长、Python 或 C
key_method: T、H | 切换搜索方法、启发函数
key_rival: J、K | 同上，用于右边
key_setup: 数字、+ −、S | 圆盘数；重新打乱
