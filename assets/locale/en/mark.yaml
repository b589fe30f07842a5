help_paths: programs, folders or zips, in Python, C, C++, Java or JavaScript
help_sizes: "require programs to read n, and run them with these numbers of disks (default: 1,3,4,6, or the size that a program fixes)"
help_goal: "require the tower to go from A to this peg (default: the program's own choice)"
help_input: 'what every program reads on standard input; {n} is the size, and \n starts a new line (default: found for each)'
help_json: print one JSON object a student
columns: Student | Language | Verdict | n | Goal | Detail
reads: read
fixed: fixed
empty: there is nothing in it
no_program: no program in Python, C, C++, Java or JavaScript was found
no_main: it has no main function, so it cannot be run
not_run: it was not run, since this computer lacks the tools for its language
no_tool: "{tool} was not found, so {n} {language} {n:program was|programs were} not run; install it and mark again"
zip_too_large: the zip unpacks to more than the limit of {megabytes} MB
zip_too_many: the zip holds more than the limit of {entries:,} entries
zip_too_deep: zips lie inside each other more than {depth} deep
zip_encrypted: the zip needs a password
zip_damaged: the zip is damaged, or is packed in a way that cannot be read
fixes_n: The program fixes n at {n}, so it was judged on that size alone.
own_pegs: The program takes the tower from {start} to {goal}, so it was judged on that.
called: The file only defines the function, so the function was called for it.
best_of: Of {n} programs, {file} did best.
