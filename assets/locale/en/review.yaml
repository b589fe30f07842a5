name: Review
summary: "{n:,} {n:move|moves}, {wasted:,} wasted"
choose: Click a dot on the plot to see a better move
flawless: Every move brought the goal closer
next: Next wasted
played: "✗ Move {k:,}: disk {disk}, {source} → {target}"
better: "✓ Better: disk {disk}, {source} → {target}"
then: leaves {n:,} to go
plot: "Distance to the goal: {n:,}"
wasted: wasted move
yours: Your trail
shortest: A shortest path (wide)
with_unseen: "{n:,} moves, {wasted:,} wasted; {unseen:,} of those were undos or undone, and are not shown"
undo: "Undo: disk {disk} goes back from {source} to {target}"
undone: "✗ Move {k:,}, an undo: {source} → {target}"
show_graph: Show graph
hide_graph: Hide graph
