"""Rush: goal after goal against the clock."""
