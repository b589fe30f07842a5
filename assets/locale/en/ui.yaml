product: Tower of Hanoi
solved: Solved
pad_enter: Press A to move around in here
pad_leave: Press B to leave
space: Space
ok: OK
next_notice: Next
close: Close
cancel: Cancel
help: Help
goal: Goal
play: Play
pause: Pause
step: Step
step_back: Back
sound_on: Sound on
sound_off: Sound off
loading: Working it out
two_sentences: "{first} {second}"
speed_slow: A move every {seconds:g} seconds
speed_rate: "{n:,.7g} {n:move|moves} a second"
speed_flash: In a flash
speed_frame: A move a frame
seconds: "{n} {n:second|seconds}"
minutes: "{n} minutes"
hours: "{n} hours"
days: "{n} days"
years: "{n:,} years"
many_years: "{n:,} {word} years"
magnitudes: 6=million 9=billion 12=trillion 15=quadrillion 18=quintillion 21=sextillion 24=septillion
no_display: There is no display to open a window on. Without one, try “hanoi autoplay --terminal” or “hanoi solve 3”
crashed: Something went wrong and the game has to close. A game in progress has been saved, if saving was possible. The details are in {file}
crashed_no_log: "Something went wrong and the game has to close: {error}. No log could be written."
more: More
slower: Slower
faster: Faster
copy: Copy result
copied: Copied
cannot_copy: "Cannot use the clipboard: {reason}"
cannot_reveal: This computer could not open {path}
