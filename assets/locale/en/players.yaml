name: Players
choose: Who is playing?
choose_to_rename: Choose a player to rename
choose_to_remove: Choose a player to remove
playing: Playing
add: New player
rename: Rename
remove: Remove
save: Save
earlier: Previous page
later: Next page
remove_title: Remove {name}?
remove_loses: This player's {n} {n:star|stars}, records, daily streak, Rush scores and saved game will be lost. That cannot be undone.
remove_for_good: Remove for good
stand_in: “{sign}” stands for a character that our fonts lack. The name is kept as typed.
name_first: Player 1
name_as_typed: "{name}"
name_empty: A name cannot be empty
name_too_long: A name can have at most {most} characters
name_control: A name cannot hold control or invisible characters
name_taken: There is already a player called “{name}”
name_unknown: There is no player called “{name}”
name_numbered: Player {n}
name_offered: Type a name, or just press Save to be {name}
rename_title: Rename {name}
guest: Guest
guest_note: A guest's progress is not saved
not_saved: Nothing is saved
