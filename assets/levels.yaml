# The challenge ladder, in order. Each entry holds the arguments of Puzzle.of.
# Records are stored under the ids, so an id must keep its puzzle for good.
# Names and ideas are in locale/<language>/levels.yaml; moves and times are computed.
first_tower: {disks: 3}
tidy_up: {start: "102"}
four_disks: {disks: 4}
extra_peg: {disks: 5, pegs: 4}
neighbours: {disks: 2, rules: adjacent}
picture: {start: A, goal: "2101"}
one_way: {disks: 3, rules: cyclic, goal: B}
big_mess: {start: "20110"}
five_disks: {disks: 5}
two_stacks: {disks: 6, pegs: 4}
twice: {start: "011", goal: "100"}
long_way: {disks: 3, rules: adjacent}
upstream: {disks: 3, rules: cyclic}
five_pegs: {disks: 8, pegs: 5}
odds_and_evens: {start: B, goal: "02020"}
six_disks: {disks: 6}
crowded: {start: "0231021", pegs: 4}
seven_disks: {disks: 7}
