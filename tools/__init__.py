"""Scripts for people who work on the game; none ships with it."""
