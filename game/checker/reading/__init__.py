"""Turns a program's output into the moves that it claims."""
