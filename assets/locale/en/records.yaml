name: Records
none: Finish a challenge level, and it appears here
time: Best time
moves: Fewest moves
streak: "Daily streak: {n} {n:day|days}"
broken: "This record's moves are damaged, so it cannot be replayed: {reason}"
earlier: Earlier month
later: Later month
month: "{month} {year}"
months: January February March April May June July August September October November December
weekdays: Mo Tu We Th Fr Sa Su
yours: Yours
rush: Rush top ten
no_rush: Finish a Rush, and it appears here
helped: That day was solved with hints, so it has no record.
