as_typed: "{text}"
tab: Sets
solved: "{n} of {total} solved"
your_name: What is your name?
other: Next set
take_off: Take off the map
taken_off: “{title}” is off the map. Drop its file on the window to bring it back, with your stars.
last_copy: "{reason} The set stays as it was."
kept_here: "The set's folder cannot be written, so your results are in {path}"
not_handed_in: "Your results could not be handed in: {reason}"
handed_in: Your results are handed in
no_such_puzzle: This set has no puzzle {n}; choose 1 to {most}
