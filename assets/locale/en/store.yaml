damaged: "Your saved progress was damaged. {rescued} The old file is kept whole as {file}."
missing: "Your saved progress was missing, so its last good copy is used. {rescued}"
rescued: "Rescued: {results} {results:result|results} and {games} saved {games:game|games}."
nothing: No result or saved game could be read.
cannot_open: "The game cannot open {file}: {reason}. You can play as a guest, whose progress is not saved."
cannot_save: "The game cannot save to {file}: {reason}. You can keep playing."
refused: "One change could not be saved: {reason}. Everything else is saved as usual."
not_done: "That could not be saved: {reason}"
no_such_player: “{name}” was removed in another window
removed_elsewhere: This player was removed in another window. You are now a guest, whose progress is not saved.
is_damaged: the file is damaged
is_locked: another program is using the file
is_slow: the disk does not answer
is_too_new: the file comes from a newer version, and is left untouched
cannot_mend: the file is damaged, and cannot be mended yet ({reason})
unexpected: an unexpected error ({error})
now_open: "Your saved progress can be read again. You are playing as {name}."
now_open_for_guest: Your saved progress can be read again. To save what you play from now on, choose your name on the menu.
now_unsaved_as_guest: This result is not saved, because you are playing as a guest.
now_unsaved_result: This result is not saved. {advice}
now_unsaved_on_closing: Some progress is not saved. {advice} Close again to quit without it.
now_saved: Your progress is now saved.
advice: "The game cannot save: {reason}. Keep this window open, and free some space or make your folder writable."
advice_locked: Keep this window open, and close the other program that is using hanoi.db.
advice_slow: The disk is slow to answer, so keep this window open.
advice_too_new: Your progress comes from a newer version, so play in that version to save.
read_too_new: "{file} comes from a newer version; use that version to read it"
read_damaged: "{file} is damaged; open the game to rescue what it holds"
read_locked: "Another program is using {file}; close it and try again"
read_failed: "Cannot read {file}: {reason}"
