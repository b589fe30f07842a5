import pytest

from game.cli import main


@pytest.fixture
def hanoi(capsys, monkeypatch):
    """Runs a command line in this process; gives its exit code, output and messages."""
    # Nobody would close a window that opened by mistake, so the tests would never end.
    monkeypatch.setattr("game.app.window._loop", lambda *_: pytest.fail("A window opened."))

    def hanoi(line, *more):
        code = main([*line.split(), *map(str, more)])
        return code, *capsys.readouterr()

    return hanoi
