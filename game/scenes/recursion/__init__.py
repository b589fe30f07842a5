"""The recursion lesson, which also shows where a student's function goes wrong."""
