"""Choosing or building a puzzle for Play or autoplay."""
