"""Builds and runs students' programs, and grades what they print. Only `--run` imports it."""
