about_hanoi: "Tower of Hanoi: play it, watch it, learn from it. With no command, the menu opens."
about_play: move the tower yourself
about_challenge: play a level against the clock
about_class: show a class's results for a puzzle set
about_autoplay: watch a shortest solution
about_learn: open a lesson on recursion or state-space search
about_solve: print a shortest solution
about_compare: compare what five searches cost on one puzzle
about_mark: run students' programs, with your rights and no sandbox, and give each student a verdict
about_check: check the moves that a program printed, or run programs and mark them
about_replay: watch the moves that a program printed
about_watch: run a Python program, and show its own function on the board
about_export: write the board or a lesson as a GIF or a PNG, or a puzzle set as a PDF
about_records: print each player's stars and bests
about_config: print the settings in force, and where each came from
commands: commands
arguments: arguments
examples: "examples:"
examples_hanoi: "hanoi play 5\nhanoi solve 3 --format sentences\npython hw.py | hanoi check -\nhanoi solve --help"
examples_play: "hanoi play 5\nhanoi play 6 --pegs 4 --scramble 7"
examples_challenge: "hanoi challenge 1\nhanoi challenge tea_rows\nhanoi challenge daily\nhanoi challenge --list\nhanoi challenge --set week3.yaml 2"
examples_class: "hanoi class week3.yaml\nhanoi class week3.yaml collected.zip --csv marks.csv\nhanoi class week3.yaml --window"
examples_autoplay: "hanoi autoplay 5 --speed 1000\nhanoi autoplay 64 --at 9223372036854775807 --step\nhanoi autoplay 4 --terminal"
examples_learn: "hanoi learn recursion -n 4\nhanoi learn search --start 011 --goal 100\nhanoi learn search -n 4 --method astar --heuristic largest --race bfs\nhanoi learn recursion --listing c --base-case 1"
examples_solve: "hanoi solve 3\nhanoi solve 3 --method bfs --format states\nhanoi solve 3 --method astar --heuristic largest --format trace > trace.csv\nhanoi solve 64 --at 1000000000000 --limit 5\nhanoi solve 20 --pegs 4 --count\nhanoi solve 5 --pegs 4 --heights 5,1,3,5"
examples_check: "python hw.py | hanoi check -\nhanoi check *.txt -n 4 --goal C --json\nhanoi check hw.py --run \"python3 {}\"\nhanoi check */*.c --build \"gcc {} -o {dir}/a\" --run \"{dir}/a\" --csv marks.csv\n\nTo keep programs from your files and the network, wrap the command in a sandbox. On Linux:\nhanoi check */*.py --run \"bwrap --unshare-all --die-with-parent --ro-bind /usr /usr\n  --symlink usr/lib /lib --symlink usr/lib64 /lib64 --ro-bind {} {} /usr/bin/python3 {}\""
examples_mark: "hanoi mark hw.py\nhanoi mark class.zip --csv marks.csv\nhanoi mark class/ --sizes 1,3,5 --goal C"
examples_compare: "hanoi compare 5\nhanoi compare 4 --pegs 4 --scramble 7 --json"
examples_replay: hanoi replay out.txt
examples_watch: "hanoi watch hw.py\nhanoi watch hw.py -n 4\nhanoi watch hw.py --call \"solve(n, 'A', 'B', 'C')\""
examples_export: "hanoi export tower.gif -n 4 --speed 500\nhanoi export calls.png --view recursion -n 4 --at 10\nhanoi export race.gif --view search --method astar --race bfs\nhanoi export week3.pdf --set week3.yaml"
examples_records: "hanoi records\nhanoi records --player Ann\nhanoi records --csv club.csv"
examples_config: "hanoi config\nhanoi config --config classroom.yaml"
help_bare_disks: the number of disks, as with --disks
help_level: a level's number or id, or today's puzzle; with none, the map
help_list: print each level's number, id, chapter, fewest moves and flags, and open no window
help_lesson: the lesson
help_files: move lists, or with --run, programs; - is standard input
help_file: a move list; - is standard input
help_out: the file to write
help_disks: the number of disks, 1 to 64
help_pegs: the number of pegs, 3 to 6
help_rules: which ways disks may move
help_start: "a peg letter, or a state: a digit a disk, largest first, 0 for A"
help_goal: a peg letter or a state
help_scramble: a mixed start; the same seed gives the same puzzle everywhere
help_heights: "short pegs: the most disks that each peg holds"
help_loads: "thin ice: the largest disk that each peg bears"
help_bridges: the only pairs of pegs between which disks move, either way
help_speed: milliseconds a move, 0 to 60000; 0 is one move a frame
help_at: start after K moves
help_limit: stop after M moves
help_format: "how to write the moves (default: arrows); trace is a search's open and closed lists, as CSV"
help_method: the fastest exact method (default), the textbook recursion, or a search (breadth-first, depth-first, iterative deepening, greedy or A*)
help_heuristic: "the guess at the moves left, for greedy and astar (default: misplaced)"
help_race: "search lesson: run a second search beside the first, such as bfs or astar:exact"
help_listing: "recursion lesson: the program's language (default: python)"
help_base-case: "recursion lesson: the n at which the function stops calling itself (default: 0)"
help_view: "what to draw (default: board)"
help_step: start paused; a key press makes each move
help_loop: start again at the end
help_terminal: animate in the terminal, with no window
help_count: print only the number of moves
help_json: print one JSON object a file
help_player: a player's name; a window creates that player if need be
help_csv: also write the rows to this file, for a spreadsheet
help_config: read these settings on top of your own
help_version: print the version
help_help: print this help
unexpected: Did not expect “{text}”; see {program} --help
needs_value: "{text} needs a value; see {program} --help"
takes_no_value: "{text} takes no value; see {program} --help"
missing: "{text} is missing; see {program} --help"
no_such_command: There is no command “{text}”; see {program} --help
bad_arguments: "{text}; see {program} --help"
bad_value: "{name} must be {allowed}, not “{text}”"
allow_natural: a whole number, 0 or more
disks_twice: The number of disks is given twice, as {first} and as {second}
system_error: "The system refused: {reason}"
cannot_write: "Cannot write {file}: {reason}"
csv_is_device: "{file} is not an ordinary file; choose another name"
csv_is_store: "{file} is kept for your saved progress; choose another name"
too_many_moves: That is {moves:,} moves, past the limit of {limit:,}; add --limit M to print some, or --count
expanded: "{n} {n:state|states} expanded"
best_known: "{moves} moves is the best known on {pegs} pegs (Frame–Stewart); it is not proved shortest"
searching: Searching
writing: Writing
help_fields: what a line's unlabelled numbers are, in order, such as disk,from,to or step
help_first-peg: the number that the list gives peg A
tally: Move {k:,} of {n:,}
shown_heights: "Most disks: {text}"
shown_loads: "Largest disk: {text}"
shown_bridges: "Bridges: {text}"
keys_playing: P pause · + - speed · Q quit
keys_paused: "Any key: next move · ← back · P play · Q quit"
terminal_too_small: This terminal is {width}×{height}, which fits {most} {most:disk|disks}; enlarge it or use fewer
about_demo: play by itself until someone walks up
examples_demo: "hanoi demo\nhanoi demo --kiosk --idle 60"
help_kiosk: fill the screen, store nothing, and quit only with Ctrl+Q
help_idle: return to the demo after this long without input (30 by default)
about_rush: clear goal after goal until the clock runs out
examples_rush: "hanoi rush\nhanoi rush daily\nhanoi rush --seed class-4b"
help_daily: today's goals, the same for everyone
help_seed: any text; the same seed gives the same goals everywhere
about_versus: race a friend or the computer to the same goal; seven goals win
examples_versus: "hanoi versus\nhanoi versus --computer easy\nhanoi versus --seed class-4b"
help_computer: the computer plays the right side, at this pace
