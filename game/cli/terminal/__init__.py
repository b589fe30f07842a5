"""The pegs in plain text, and their animation in a terminal."""
