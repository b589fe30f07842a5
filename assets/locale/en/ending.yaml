name: The ending
legend: When the monks have moved all 64 golden disks, the legend says, the world ends.
perfect: Every star is in the sky. The monks have kept a place for you.
move: Move {move} of {moves}
to_go: "Even at one move a second: {time} to go"
