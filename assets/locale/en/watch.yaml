name: Your function
ask: Run {file}?
warning: "This file is a program. To show its function on the board, the game has to run it, now and each time that it is saved.\nIt can do anything that you can, such as change your files, so run only a program that you trust."
run: Run it
running: Running {file}…
following: This is {file} at work. Save the file, and it runs again.
right: "Your function is right: it moves {n} {n:disk|disks} in {moves} {moves:move|moves}, the fewest possible."
lucky: "It works with {n} {n:disk|disks}, but not with 3. Choose 3 disks under More to see why."
no_mend: The moves go wrong, and no small edit to the function mends them. Step back from the end to see why.
starts: The program starts here.
new_call: "A new call: {call}."
line: Line {line} runs.
line_in: Line {line} runs, in {call}.
prints: Line {line} prints “{text}”.
right_move: "{printing}\nMove {number} is right."
save_again: Change the file and save it, and it runs again.
missing: a line is missing here
skip: To the end
too_many_disks: watch shows 1 to {most} disks, not {disks}
help_file: a Python program with a function that calls itself
help_disks: the number of disks, 1 to 8; by default the program's own, or 3
help_call: how to call the function, such as "solve(n, 'A', 'B', 'C')"
