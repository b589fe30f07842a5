cannot_open: "The file cannot be read: {reason}"
too_large: The file is larger than the limit of {limit} KB.
not_text: The file is not text. Save it as plain text, in UTF-8.
too_deep: The file is nested too deeply for Python to read.
syntax: "Python cannot read line {line}: {text}"
no_def: This file has no function, so it was not run. Write one that calls itself, such as “def hanoi(n, start, spare, goal)”.
not_found: No function in this file calls itself. To run another, name it with --call, as in --call "solve(n)".
bad_call: “{call}” is not a Python expression. Give a call, such as "hanoi(n, 'A', 'B', 'C')".
not_in_call: “{call}” calls no function of this file.
not_called: Nothing led to a call of {name}. Say how to call it with --call.
call_failed: "{name} could not be called: “{text}”. Say how to call it with --call."
crash: "Line {line} crashed: {text}"
died: The program ended Python before {name} had finished.
endless: "{name} never stops calling itself: it was {levels} calls deep at line {line}."
too_long: The program was still running at line {line}, long after it should have finished.
too_much: The program was still printing at line {line}, long after it should have finished.
flood: The program printed far more than a solution needs.
too_slow: The program was still running after {seconds:g} s.
silent: "{name} printed nothing. Print each move, such as “A -> C”."
no_moves: Nothing that {name} printed could be read as moves. A move looks like “A -> C”.
miscount: The function is right, but when {typed} is typed, line {line} passes it {n}. Pass the number as it was typed.
a_move: disk {disk} from {source} to {target}
wrong_move: Move {number} goes from {source} to {target}, but it should take {right}.
wrong_disk: Move {number} names disk {said}, but the disk that moves is {disk}.
no_such_peg: Move {number} names a peg that is not one of the three.
goes_on: The tower is already on its goal, but move {number} follows.
stops_short: It stops after {n} {n:move|moves}. The next should take {right}.
first_call_pegs: The first call has to carry the smaller disks from the start peg to the spare peg.
second_call_pegs: The second call has to carry the smaller disks from the spare peg to the goal.
move_pegs: The move between the calls has to go from the start peg to the goal.
base_case_pegs: The base case has to move its disk from the start peg to the goal.
literal_pegs: A peg's name is spelt out where a parameter belongs, but the pegs change from call to call.
quoted: A parameter is in quotes, so its name is used and not the peg that it holds.
count: Each call has to pass one disk fewer, {n} - 1.
test: The test for the base case stops at the wrong number of disks.
no_return: The base case does not return, so the function carries on below it.
no_base: There is no base case, so nothing stops the calls.
no_move: Nothing moves the largest disk between the two calls.
no_base_move: The base case does not move its disk.
no_first_call: The first call is missing. It carries the smaller disks to the spare peg.
no_second_call: The second call is missing. It carries the smaller disks from the spare peg to the goal.
disk: The move names the wrong disk. The one that moves is {n}.
early_return: The first call is returned, so the lines after it never run.
order: The function has to clear the way first, then move the largest disk, and then cover it.
loop: The calls already repeat the work, so the test belongs in an if, not in a loop.
helper_pegs: The function that prints a move has two of its parameters the wrong way round.
same_peg: The call that starts it all names one peg twice.
replace: Line {line} should be “{code}”.
replace_lines: Lines {first} to {last} should be “{code}”.
insert: After line {above}, add “{code}”.
both: "{one} {other}"
