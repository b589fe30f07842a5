"""The journey: its map, a level, the level's result and the ending."""
