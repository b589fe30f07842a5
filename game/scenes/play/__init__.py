"""Free play, with a coach."""
