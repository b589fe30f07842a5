name: Name
date: Date
how: "Reach the goal in as few moves as you can. Write one move in each box, such as A→B."
numbered: "{number}. {name}"
start: Start
goal: Goal
short_peg: "Peg {peg} is short: it holds only {n} {n:disk|disks}."
thin_ice: "Peg {peg} is on thin ice: no disk larger than disk {n} may go there."
bridges: "Disks cross only by the bridges: {pairs}."
go_on: If you run out of boxes, continue on another sheet.
answers: "Answers: {title}"
fewest: The shortest solution has {n:,} {n:move|moves}.
best_known: The shortest known solution has {n:,} {n:move|moves}.
opening: These are the first {n}.
done: Wrote {file}, {n} {n:page|pages}
help_set: the puzzle set to print as a worksheet, with OUT.pdf
needs_set: "A PDF is the worksheet of a puzzle set; name the set with --set FILE"
needs_pdf: --set writes a worksheet, so the name {file} must end in .pdf
not_for_pdf: "{flag} does not go with a worksheet, whose puzzles all come from the set"
