name: 选题
less: 收起
disks: 圆盘
pegs: 塔数
rules: 规则
position: 起点
tower: 整座塔
scrambled: 打乱
limit: "{pegs} 座塔最多 {most} 个圆盘；加限制时最多 {limited} 个。"
fewest: 最少步数：{n:,}
best_known: 目前已知最优：{n:,} 步
shuffle: 重新打乱（种子 {seed}）
start: 开始
start_position: 起点
by_drag: 任何圆盘都可以拖到任何塔上
by_keys: ↑ ↓ 选圆盘，← → 移动
custom: 自定义
short_pegs: 矮塔
thin_ice: 薄冰
bridges: 桥
mixed: 多种限制
limits: 限制
short_pegs_how: 按下按钮，让那座塔少放几个盘
thin_ice_how: 按下按钮，让那座塔只能承受更小的盘
bridges_how: 点一对塔，拆掉它们之间的桥
no_limits_tab: 无
short_pegs_tab: 矮塔
thin_ice_tab: 薄冰
bridges_tab: 桥
limits_how: 几种限制可以一起用，设好的会打上 ✓
