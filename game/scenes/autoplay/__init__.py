"""Watching a solution, or a list of moves from a file."""
