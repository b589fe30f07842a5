"""Settings: what they may be, how their files are read, and how one value is saved."""
