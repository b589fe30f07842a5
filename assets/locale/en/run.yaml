crash_report: "the program crashed; its report starts on line {line}: “{text}”"
is_failed: failed
help_run: "run each FILE with this command, once a size. {} is the file, {dir} its scratch folder and {n} the size. There is no shell, and no sandbox: programs run with your rights"
help_build: a command to run once before that, such as a compiler
help_sizes: "the numbers of disks to run each program with (default: 1,3,4,6)"
help_input: 'what a program reads on standard input; \n starts a new line (default: {n})'
help_timeout: "the seconds that a run may take (default: 5); a build gets six times as long"
allow_sizes: numbers of disks from 1 to {most}, such as 1,3,4,6
allow_seconds: a number of seconds above 0, up to {most}
needs_run: "{flag} works only with --run, which says how to run each program"
not_stdin: --run needs programs as files; - stands for a list on standard input
no_command: "{flag} needs a command, such as \"python3 {{}}\""
open_quote: "{flag} has a quote that is never closed, or ends in a backslash: {text}"
disks_and_sizes: Give either -n or --sizes; both say how many disks to run with
size_in_build: "A program is built once for all sizes, so --build cannot use {n}"
size_too_large: "{n} disks take more than the limit of {limit:,} moves; choose smaller --sizes"
nothing_to_move: The start and the goal are both {end}; give --start and --goal
no_shell: “{word}” is passed on as a plain word, since no shell reads the command; see --build and --input
file_unused: "No command has {} in it, so none is told which file to run"
csv_is_work: --csv would overwrite {file}, which looks like work to be checked; give it a name such as marks.csv
running: Running
not_found: the command “{command}” was not found
not_in_scratch: the command “{command}” was not found in the scratch folder where it runs; give its full path
cannot_start: "the command “{command}” cannot be started: {reason}"
batch_file: the command is a batch file, which Windows would hand to a shell; name a program instead
not_built: "it did not build: “{text}”"
not_built_silently: it did not build; the command exited with code {code}
build_too_slow: its build was stopped after {seconds:g} s
too_slow: it was still running after {seconds:g} s, as in a loop that never ends{last}
too_much: it printed over {limit} MB, and was stopped{last}
last_line: "; its last line was “{text}”"
crashed: "it crashed{where}: “{text}”"
at_line: " at line {line} of the source"
out_of_input: "it asked{where} for more input than it was given (--input): “{text}”"
stack_full: it crashed with {signal}, a stack overflow
bad_address: it crashed with {signal}, a segmentation fault
division: it crashed with {signal}, a division by zero
killed: it crashed with {signal}
exited: "it exited with code {code}: “{text}”"
exited_silently: it exited with code {code}{last}
silent: it printed nothing; check that the function is called, and that it does not return before it prints
no_move: it printed no move
pauses: It waits for input, such as a key, after its last move. That is not held against it.
lingers: It was still running after its last move, as when it waits for a key, and was stopped. That is not held against it.
file_beside: It names the file “{name}”, which lies beside it. But it is run in an empty folder, where that name finds nothing.
afterwards: After its last move {problem}. That is not held against it.
exit_code: It exited with code {code}. That is not held against it.
output_line: Line {line} of its output is “{text}”.
output_start: Its output starts “{text}”.
no_base: Your function never stops calling itself. It needs a base case that returns before any further call, at n == 0 or after moving disk 1, and each call has to pass n - 1.
no_progress: Your function stops for fewer disks, but here it never reaches its base case. Each call has to pass n - 1.
ignores_n: "Your program ignores n: it prints {n:,} {n:move|moves} for every number of disks. Read the number that it is given, and pass that to the function."
one_short: Your moves are always right for one disk fewer than asked. If the function returns at n == 1, it has to move disk 1 first; or else it is started with n - 1.
disks: "{n} {n:disk|disks}"
puzzle: "{disks}, {start} to {goal}"
pegs: "{n} pegs"
rules: "{name} rules"
comma: ", "
with_puzzle: "{text} ({puzzle})"
with_size: "{disks}: {text}"
with_cause: "{message}; {cause}"
sentence: "{text}."
space: " "
columns: File | Verdict | Passes | Detail
all_optimal: Right, in the fewest moves, for n = {sizes}.
right_for: Right for n = {sizes}.
too_short: too few lines to read with certainty, so this size does not count
high_base: Your function stops for more disks, but for n = {n} it never reaches its base case. Make it stop at n == 0, or after moving disk 1.
one_move: Your program prints one move for every number of disks. Either its base case is always taken, as with if (n = 1) for if (n == 1), or the function is not given the number that was read.
one_more: Your moves are always right for one disk more than asked. If the function stops at n == 0, it must not print a move there; or else it is started with n + 1.
watch: "To watch it go wrong, save its output for n = {n} as out.txt, and run: hanoi replay out.txt -n {n} --start {start} --goal {goal}"
python_as_list: "{file} is a program, not a list of moves. To see it on the board, run: hanoi watch {file}. To judge it, use hanoi mark, or hanoi check with --run"
watch_python: "To see it on the board, with the line to mend if a small edit will do, run: hanoi watch {file}"
