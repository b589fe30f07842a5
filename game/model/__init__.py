"""Games, playback and lessons as plain state, with no drawing and no clock of their own."""
