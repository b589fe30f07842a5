name: 复盘
summary: 共 {n:,} 步，其中 {wasted:,} 步没有接近目标
choose: 点击图上的圆点，看看更好的走法
flawless: 每一步都离目标更近
next: 下一处弯路
played: ✗ 第 {k:,} 步：{disk} 号盘 {source} → {target}
better: ✓ 更好：{disk} 号盘 {source} → {target}
then: 之后还需 {n:,} 步
plot: 离目标的距离：{n:,}
wasted: 弯路
yours: 你的路线
shortest: 一条最短路线（粗线）
with_unseen: 共 {n:,} 步，其中 {wasted:,} 步没有接近目标；有 {unseen:,} 步是撤销或被撤销的，这里不显示
undo: 撤销：{disk} 号盘从 {source} 退回 {target}
undone: ✗ 第 {k:,} 步（撤销）：{source} → {target}
show_graph: 显示状态图
hide_graph: 收起状态图
