"""Choosing or building a puzzle for Play or autoplay, and keeping puzzles in one's own set."""
