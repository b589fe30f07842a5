"""Tower of Hanoi. The public Python API is `game.solver`; every other module is internal."""

__all__ = ["__version__"]
__version__ = "1.0.0"
