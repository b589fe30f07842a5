"""These tools make or tune what the game ships: fonts, sounds, pictures and levels."""
