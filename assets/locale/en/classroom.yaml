mistake: "{file}, line {line}: {cause}"
the_set: The set
set_too_large: "{file} is larger than the limit of {limit} KB for a set"
control_character: the line holds a control character
bad_line: "cannot read “{text}”; check its brackets and quotes, and put a name in quotes if it has a colon or starts with a sign"
too_deep: nested deeper than the limit of {limit} levels
unknown_alias: "nothing above is marked &{text}; put a name in quotes if it starts with *"
two_sets: a second set starts here, and a file holds only one
not_a_set: "this is not a puzzle set, which has a line “title: Week 3” and a line “puzzles:”"
no_puzzles: "a set needs a line “puzzles:”, and below it each puzzle after a dash, like “- disks: 3”"
too_many: the set has {n} puzzles, and the limit is {most}
not_a_puzzle: "a puzzle is keys and values after a dash, like “- disks: 3”"
name_twice: the puzzle on line {first} is also called “{name}”
key_twice: "{key} is already given on line {first}"
unknown_key: there is no key “{key}”; did you mean {nearest}?
after_comma: “{text}” has no value; if it is part of the name, put the whole name in quotes
outside_puzzle: "{key} belongs to a puzzle, so indent it under a line that starts with a dash"
too_long: "{key} is longer than the limit of {most} characters"
not_one_value: "{key} must be one value, not a list or a group of keys; put it in quotes if it has brackets"
no_value: "{key} is empty (a # starts a comment)"
bad_value: "{key} must be {allowed}, but is “{text}”"
skipped: "Skipped {file}: {cause}"
hand_in_too_large: it is larger than the limit of {limit} MB for a hand-in
not_a_hand_in: it is not a hand-in
damaged: the hand-in is damaged
newer: it was written by a newer version of the game
other_set: it is for another set, “{title}”
illegal: "move {k} of “{name}” breaks the rules: {why}"
unfinished: the moves of “{name}” do not reach the goal
help_file: the puzzle set
help_paths: hand-ins, or folders or zips of them; with none, the results folder beside the set
help_json: print an object a line, one for each pupil
help_window: show the class board, which updates as hand-ins arrive
help_set: play the puzzles of this set file, chosen by number
columns: Rank | Player | Solved | Fewest | Seconds
shortest: "at best {n:,} {n:move|moves}"
with_hints: "* Solved with hints, so it does not count under Fewest."
none_yet: No hand-in for this set was found in {places}
no_such_puzzle: There is no puzzle “{text}” in this set; give a name, or a number from 1 to {most}
window_alone: --window shows the board instead of the table, so it takes no --json or --csv
