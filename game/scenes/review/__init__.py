"""Looking back over a game, move by move."""
