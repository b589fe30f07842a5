"""Reads a move list as a program printed it, and judges it. docs/checking.md has the method."""
