name: My set
show: My set ({n})
count: "{n} {n:puzzle|puzzles}"
guest: A guest's set is not kept, so save it as a file
add: Add to my set
added: Added “{name}”
full: A set holds up to {most} puzzles. Remove one to make room.
name_it: Name this puzzle
title_it: Give your set a title
numbered: Puzzle {n}
offered: Type a name, or just press Save to call it “{name}”
name_taken: Your set already has a puzzle called “{name}”
first_title: My puzzles
retitle: Change title
empty: Your set is empty. Go back, build a puzzle and press “Add to my set”.
example: Start from the example set
play: Play
edit: Edit
editing: Edit a puzzle
keep: Keep changes
rename: Rename
remove: Remove
remove_title: Remove this puzzle?
up: Move up
down: Move down
save: Save as a file
saved: Your set is saved
share: Copy this file to a folder that everyone can reach. Pupils drop that copy on the game's window to play, and you drop it on yours to see their results.
open_folder: Open the folder
open_set: Open the set
cannot_save: "Cannot save the set in {folder}: {reason}"
surprise: Surprise me
surprise_how: Find a puzzle in which the obvious first move is wrong
easy: Easy
medium: Medium
hard: Hard
moves: "{least} to {most} moves"
