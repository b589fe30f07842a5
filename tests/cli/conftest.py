import pytest

from game.cli import main


@pytest.fixture
def hanoi(capsys):
    """Runs a command line in this process; gives its exit code, output and messages."""

    def hanoi(line, *more):
        code = main([*line.split(), *map(str, more)])
        return code, *capsys.readouterr()

    return hanoi
