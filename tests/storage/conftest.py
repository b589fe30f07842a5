import pytest

from game.storage import database


@pytest.fixture(autouse=True)
def _short_patience(monkeypatch):
    """A test's own lock is never freed while the store waits for it."""
    monkeypatch.setattr(database, "LOCK_PATIENCE_SECONDS", 0.1)
