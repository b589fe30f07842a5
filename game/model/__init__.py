"""Games, playback and records as plain state, with no drawing and no clock of their own."""
