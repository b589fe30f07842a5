"""The search lesson, and the race between two searches."""
