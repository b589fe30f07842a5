"""Plays claimed moves through the rules, and names what went wrong."""
