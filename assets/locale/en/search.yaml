name: State space
subtitle: "{n:,} states"
too_large: The state-space lesson shows 1 to {most} disks on 3 pegs
no_limits: The state-space lesson shows puzzles without heights, loads or bridges
intro: Each point is a position, and each line is a move.
search: 1 · Expanding
trace: 2 · Tracing back
play: 3 · Playing the path
first: "{state}, the start"
reached: "{state}, reached from {parent}"
news: It opens {states}.
no_news: It leads to nothing new.
found_goal: This is the goal!
follow: "Each state remembers its parent: the state that it was reached from."
back_at_start: Back at the start. {outcome}
moved: "{before} → {state}"
path_of: "Path: {n} {n:move|moves}"
counts: "{expanded:,} {expanded:expansion|expansions} among {n:,} states"
start: Start
goal: Goal
unseen: Untouched
queued: Open
visited: Closed
path: Path
click_sets: A click on a state sets
click_start: Click a state to start there.
click_goal: Click a state to make it the goal.
rules: Rules
leave_race: Leave the race
zoom_in: Zoom in
skip: Skip ahead
state: This state
disk: disk {n}
on_peg: on {peg}
digits_start: "One digit a disk, largest first: 0 is A, 1 is B, 2 is C. {how} to start here."
digits_goal: "One digit a disk, largest first: 0 is A, 1 is B, 2 is C. {how} to make it the goal."
fit: Fit
parent: "{state}, the parent of {child}"
by_key: Press Enter
by_pad: Press A
by_click: Click
too_deep: Iterative deepening is shown for up to {most} disks
method_bfs: BFS
method_dfs: DFS
method_ids: IDS
method_greedy: Greedy
method_astar: A*
name_bfs: Breadth-first search
name_dfs: Depth-first search
name_ids: Iterative deepening
name_greedy: Greedy search
name_astar: A* search
with: "{method} ({heuristic})"
heuristic_misplaced: misplaced
heuristic_largest: largest
heuristic_exact: exact
idea_bfs: A queue takes the states one move from the start, then two, and so on. So it meets the goal by a shortest path.
idea_dfs: A stack takes the newest state first, so the search runs on until it is stuck. Its path need not be shortest.
idea_ids: Depth-first search, again and again, one move deeper each round. It repeats work, but its path is shortest.
idea_greedy: It takes the state that looks nearest to the goal, by a guess called h. Its path need not be shortest.
idea_astar: "It takes the least f = g + h: the moves made, plus a guess at the moves left. If h is never too high, its path is shortest."
about_misplaced: Here h is the number of disks that are not on their goal peg.
about_largest: Here h is 1 for each misplaced disk, and 2 for each that must make way for the largest of them and come back.
about_exact: "Here h is the true number of moves left: the best that any guess could be."
both: "{why} {news}"
why_first: It was the only open state.
why_round: A new round begins, with a depth limit of {limit}.
why_bfs: It had waited longest.
why_dfs: It was on top of the stack.
why_ids: It was on top, at depth {g} of {limit}.
why_greedy: It had the least h, {h}.
why_greedy_tie: It came first of those with the least h, {h}.
why_astar: "It had the least f: {g} + {h} = {f}."
why_astar_tie: "It came first of those with the least f: {g} + {h} = {f}."
news_again: It opens {states}, with a shorter way to {again}.
at_limit: That is as deep as this round goes.
path_shortest: A shortest path has {n} {n:move|moves}.
path_lucky: Its path of {n} {n:move|moves} happens to be shortest.
path_longer: Its path has {n:,} moves; the shortest has {fewest:,}.
open_queue: "Open: {n} in a queue, front first"
open_stack: "Open: {n} on a stack"
open_list: "Open: {n}, least first"
closed: "Closed: {n:,}"
depth: depth {n}
race: Race
race_name: Search race
race_subtitle: "{n:,} states · each step, both expand one"
expanded: expanded
untouched: "{n:,} untouched"
takes_bfs: Breadth-first takes the oldest open state.
takes_dfs: Depth-first takes the newest open state.
takes_ids: Each round of iterative deepening goes one move deeper.
takes_greedy: Greedy search takes the least h.
takes_astar: A* takes the least g + h.
h_is: "h: {name}"
pushes: It pushes {states}, so its first child is on top.
pushes_again: It pushes {states}, with a shorter way to {again}.
