title: How to play
aim_any: Move the whole tower to the goal peg.
aim_tower: Bring every disk to peg {peg}.
aim_picture: Make the pegs match the picture.
one: Move one disk at a time, from the top of a peg.
smaller: Never put a larger disk on a smaller one.
adjacent: "A disk may only go to the next peg: A ↔ B ↔ C."
cyclic: "Disks only go one way round: A → B → C → A."
key_mouse: Drag, or click | Take from a peg, drop on a peg
key_pegs: 1 to 6 | The same, for pegs A to F
key_arrows: ← → then Space | Choose a peg, then take or drop
key_undo: Z, Y, R | Undo, redo, restart
key_coach: H, S, D | Hint, show me, moves still needed
key_bulb: H | A hint; in a finished level, its trick
key_pause: P | Pause
key_space: Space | Play or pause
key_step: ← → | One step back or on
key_ends: Home or R, End | First or last step
key_speed: + − | Faster or slower
key_loop: L | Start again at the end
key_go_to: G | Go to a move by its number
key_graph: G | Show or hide the state graph
key_wasted: N | Go to the next wasted move
key_disks: "[ ] | Fewer or more disks"
key_recursion: V, O, G | Size of a step, finish a call, AND/OR tree
key_listing: L, B | Python or C, stop at n == 0 or n == 1
key_turn: T, C | Your turn, count the moves
key_zoom: Wheel or I, O, drag | Zoom, fit, pan
key_state: Click, or G, arrows | Choose a start or goal (S picks which)
key_menu_games: O, C, U, V, P | Continue, Challenge, Rush, Versus, Play
key_menu_watch: A, L | Autoplay, Learn
key_menu_others: W, R, S, Q | Players, Records, Settings, quit
key_players: N, R, X | New player, rename, remove
key_pages: Page Up, Down | Turn the page
key_puzzle_pages: "[ ] | Earlier or later puzzles"
key_pad_move: D-pad or stick | Choose a peg or a button
key_pad_buttons: Up, down | From the board to the buttons
key_pad_a: A | Take, drop or press
key_pad_b: B | Cancel, or go back
key_pad_start: Start, Select | Pause, help
key_pad_xy: X, Y | Undo, hint
key_pad_step: LB, RB | One step back or on; RB also redoes
key_pad_speed: LT, RT | Slower or faster
key_focus: Tab, arrows, Enter | Reach and press any control
key_mute: M, F2, F11 | Sound, language, full screen
key_back: Esc | Cancel, or go back
key_search: V, N, C | Rules, skip ahead, race or not
show_me: Show me how
key_timed_pause: P or Esc | Pause, and resume
short_pegs: A short peg holds one disk for each dot.
thin_ice: Thin ice bears no disk larger than its number.
bridges: Disks cross only by the bridges.
key_chapters: 1 to 7, D | Choose a chapter or your sets; the daily puzzle
key_versus_left: A, S, D | The left player's three pegs
key_versus_right: J, K, L | The right player's three pegs
key_rush: D | The daily run, before you start
key_watch: V | Size of a step
key_fault: C, V, L | Whole list, size of a step, Python or C
key_method: T, H | Change the type of search, the heuristic
key_rival: J, K | The same, on the right
key_setup: Digits, + −, S | The number of disks; shuffle again
