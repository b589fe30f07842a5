"""These scripts are for people who work on the game, and none ships with it."""
