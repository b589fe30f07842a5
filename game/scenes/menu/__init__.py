"""The menu, and the small screens that hang from it."""
