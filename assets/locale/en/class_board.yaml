name: Class board
summary: "{pupils} {pupils:pupil|pupils} · {solved} {solved:puzzle|puzzles} solved"
solved: "{n} solved"
moves: "{n:,} {n:move|moves}"
replay: "{player} · {puzzle}"
pupils: Pupils
pupils_earlier: Earlier pupils
pupils_later: More pupils
puzzles: Puzzles
puzzles_earlier: Earlier puzzles
puzzles_later: More puzzles
files: Files
files_earlier: Earlier files
files_later: More files
fewest: Fewest moves
done: Solved
helped: With help
choose: Choose a result to replay it
waiting: No hand-ins yet
where: "Each pupil appears here as soon as their hand-in arrives in {place}"
drop: No shared folder? Drop a folder or a zip of hand-ins on this window.
added: Now reading {name} too
skipped: "{n} {n:file|files} skipped"
save: Save table
worksheet: Worksheet
saving: Saving…
saved: Saved as {path}
