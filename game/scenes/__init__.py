"""One module a screen. Scenes reach each other only through `game.routes`."""
