"""Positions, rules and puzzles: the vocabulary that every other layer shares."""
