"""The game plays itself until someone walks up."""
