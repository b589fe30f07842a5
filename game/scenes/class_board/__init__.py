"""The class board: who has solved which puzzle of a set."""
