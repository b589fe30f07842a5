# Names, tricks and intros are the `levels.` strings in locale/; moves and times are computed.

# The order of play. A chapter's id names its landscape. Finishing all the earlier levels but one
# earns enough stars to open it.
chapters:
  garden:
    stars_needed: 0
    levels: [first_tower, tidy_up, pebbles, four_disks, five_disks, extra_peg]
  terraces:
    stars_needed: 5
    levels: [seedlings, tea_rows, morning_mist, water_buffalo, stone_steps, harvest]
  lanterns:
    stars_needed: 11
    levels: [picture, big_mess, twice, six_disks, crowded, odds_and_evens]
  river:
    stars_needed: 17
    levels: [footbridge, neighbours, reeds, long_way, one_way, upstream]
  ice:
    stars_needed: 23
    levels: [first_frost, fox_tracks, skaters, icicles, two_stacks, northern_lights]
  temple:
    stars_needed: 29
    levels: [temple_gate, courtyard, five_pegs, bell_tower, seven_disks, inner_hall]

# The first level of each kind, which teaches its rule in one sentence.
intros: [extra_peg, seedlings, picture, footbridge, neighbours, one_way, first_frost]

# The arguments of Puzzle.of, by level number. Records are stored under the ids and scripts use
# the numbers, so add only at the end, and never change a puzzle.
puzzles:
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
  # Found with tools/assets/find_levels.py.
  pebbles: {start: "1001"}
  seedlings: {start: "0120", pegs: 4, heights: "2,1,3,4"}
  tea_rows: {start: "0302", pegs: 4, heights: "2,1,3,4"}
  morning_mist: {start: "1233", pegs: 4, heights: "3,1,1,4"}
  water_buffalo: {start: "01233", pegs: 4, heights: "5,1,3,5"}
  stone_steps: {start: "1031", pegs: 4, heights: "1,4,1,4"}
  harvest: {start: "02130", pegs: 4, heights: "4,2,1,5"}
  footbridge: {start: "020", pegs: 4, bridges: "A-B,B-C,B-D,C-D"}
  reeds: {start: "1023", pegs: 4, bridges: "A-C,A-D,B-C,C-D"}
  first_frost: {start: "032", pegs: 4, loads: "3,1,3,3"}
  fox_tracks: {start: "1120", pegs: 4, loads: "1,4,4,4"}
  skaters: {start: "13130", pegs: 4, loads: "3,5,4,5"}
  icicles: {start: "03220", pegs: 4, loads: "5,3,5,5"}
  northern_lights: {start: "23302", pegs: 4, loads: "4,1,5,5"}
  temple_gate: {start: "2320", pegs: 4, heights: "1,1,3,4", loads: "4,3,4,4"}
  courtyard: {start: "1032", pegs: 4, loads: "4,4,2,4", bridges: "A-B,A-C,A-D,C-D"}
  bell_tower: {start: "1303", pegs: 4, heights: "4,1,3,4", bridges: "A-B,A-D,B-C,B-D"}
  inner_hall: {start: "1323", pegs: 4, heights: "1,4,3,4", loads: "2,4,4,4", bridges: "A-B,A-C,B-C,C-D"}
