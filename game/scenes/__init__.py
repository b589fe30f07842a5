"""One folder a feature. Features reach each other only through `game.routes`."""
