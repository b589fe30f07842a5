name: Demo
touch_a_disk: Touch a disk to play
touch_anywhere: Touch anywhere to play
wake: Touch the screen or press any key
task: Move the tower to its outline. Never put a disk on a smaller one.
try_more: Try {n} disks
perfect: "{n} moves. Nobody can do it in fewer."
could_be_fewer: "{n} moves. It can be done in {fewest}."
allow_idle: a whole number of seconds from 1 to {most}
