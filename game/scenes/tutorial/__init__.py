"""A newcomer's first moves."""
