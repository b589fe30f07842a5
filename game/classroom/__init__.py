"""Puzzle sets as files, the hand-ins of pupils, and the table of a class."""
