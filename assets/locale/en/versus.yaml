name: Versus
states: "{left} and {right} to {goal}"
score: "{left}:{right}"
won: Won
guest: Guest {n}
computer: "{pace} computer"
pace_easy: Easy
pace_fair: Fair
pace_hard: Hard
who: Who plays on this side?
more_players: More players
join: Join in!
join_keys: Touch this side, or press {first}, {second} or {third}
or_computer: or let the computer play here
computer_pace: The computer plays here
ready: Ready
rules: Be first to match the pictures, and light a lantern. {n} lanterns win.
get_ready: Get ready…
first: First!
both: A dead heat!
one_more: One more to win
oops: Oops!
head_start: "{n} {n:move|moves} ahead"
wins: "{name} wins!"
wins_by: "{name} wins {won}:{lost}"
tally: "Matches won: {left} {left_wins}, {right} {right_wins}"
next_lead: "Next, {name} starts {n} {n:move|moves} ahead."
next_level: Next, you both start level.
rematch: Rematch
empty_peg: That peg is empty
join_pad: Touch this side, or press A on a controller
