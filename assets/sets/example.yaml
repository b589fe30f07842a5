# A puzzle set. Copy this file, change it in any text editor, and drop it on the game's window.
# Whatever follows a # is a comment.
title: First puzzles

# Each puzzle starts with a dash. A set holds up to 60, and no two may share a name.
puzzles:
  # Unless you say otherwise, a tower goes from the first of three pegs to the last.
  - {name: Warm-up, disks: 3}

  # A start or a goal is a peg's letter, or a digit for each disk, largest first: 0 is A, 1 is B.
  - {name: Tidy up, start: 012, goal: C}

  # The rules are classic, adjacent (only to a neighbouring peg) or cyclic (only clockwise).
  - {name: Next door, disks: 2, rules: adjacent}

  # Heights are the most disks that each peg holds.
  - {name: Short peg, disks: 4, pegs: 4, heights: "4,1,2,4"}

  # A puzzle may also take a line for each key. Loads are the largest disk that each peg bears.
  - name: Thin ice
    disks: 4
    pegs: 4
    loads: 4,1,3,4

  # With bridges, disks move only between the pegs that are joined.
  - {name: Islands, disks: 3, pegs: 4, bridges: "A-B,B-C,B-D"}

  # Any word scrambles the start, and the same word gives everyone the same one.
  - {name: "Ready, steady, go!", disks: 4, scramble: apple}
