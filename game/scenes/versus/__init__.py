"""Versus: two boards, one goal."""
