"""This computer's bests, the daily calendar and Rush's top ten."""
