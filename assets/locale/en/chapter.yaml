name: Chapter complete
garden_won: The Garden is yours
terraces_won: The Terraces are yours
lanterns_won: Lantern Night is yours
river_won: The River is yours
ice_won: The Frozen Lake is yours
temple_won: The Temple is yours
gift: "New disks: {style}"
use: Use these disks
in_use: In use · Change
to_terraces: On to the Terraces
to_lanterns: On to Lantern Night
to_river: On to the River
to_ice: On to the Frozen Lake
to_temple: On to the Temple
next: "Next: {chapter}. {idea}"
locked: "Next: {chapter}. Win {n} more {n:star|stars} to open it."
more_stars: Win more stars
last: Only the temple doors are left.
enter: Open the doors
