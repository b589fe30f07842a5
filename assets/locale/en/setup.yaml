name: Setup
less: Less
disks: Disks
pegs: Pegs
rules: Rules
position: Start as
tower: A tower
scrambled: Scrambled
limit: With {pegs} pegs there can be up to {most} disks, or {limited} with limits.
fewest: "Fewest moves: {n:,}"
best_known: "Best known: {n:,} moves"
shuffle: Shuffle again (seed {seed})
start: Start
start_position: Start
by_drag: Drag any disk to any peg
by_keys: ↑ ↓ choose a disk, ← → move it
custom: Custom
short_pegs: Short pegs
thin_ice: Thin ice
bridges: Bridges
mixed: Mixed limits
limits: Limits
short_pegs_how: Press a button to make that peg hold fewer disks
thin_ice_how: Press a button to make that peg bear smaller disks
bridges_how: Press a pair to take its bridge away
no_limits_tab: None
short_pegs_tab: Short
thin_ice_tab: Ice
bridges_tab: Bridges
limits_how: "Limits can be combined: each one that you set gets a ✓"
