"""Choosing, adding, renaming and removing players."""
