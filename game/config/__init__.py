"""This package says what the settings may be, reads their files, and saves one value."""
