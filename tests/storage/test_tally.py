"""The Versus tally between two players."""

import pytest

from game.model.players import GUEST
from game.model.results import VersusResult
from game.storage.summary import summary
from tests.storage.stores import DAY, RESULT, ask, refresh, reopened, switch, values, win, window


@pytest.fixture
def store(home):
    with window(home) as store:
        yield store


@pytest.fixture
def players(store):
    """Ann has beaten Ben twice and lost to him once, and Ben has beaten Cy."""
    ann, ben, cy = (ask(store, store.add_player, name) for name in ("Ann", "Ben", "Cy"))
    switch(store, ann)
    for winner, loser in (ann, ben), (ben, ann), (ann, ben), (ben, cy):
        beat(store, winner, loser)
    return ann, ben, cy


def beat(store, winner, loser):
    store.add_match(VersusResult(DAY, winner, loser, 80.0))
    store.update(0)


def test_the_tally_reads_the_same_whoever_is_present(home, store, players):
    ann, ben, cy = players
    for present in *players, GUEST:
        switch(store, present)
        for each in store, reopened(home):
            assert (each.tally(ann, ben), each.tally(ben, ann)) == ((2, 1), (1, 2))
            assert (each.tally(cy, ben), each.tally(ann, cy)) == ((0, 1), (0, 0))


def test_a_match_counts_at_once_and_only_once(home, store, players):
    ann, ben, _ = players
    with window(home) as second:
        store.add_match(VersusResult(DAY, ben, ann, 80.0))
        assert store.tally(ann, ben) == (2, 2)
        refresh(store)
        refresh(second)
        assert store.tally(ann, ben) == second.tally(ann, ben) == (2, 2)


def test_the_tally_survives_a_rename(home, store, players):
    ann, ben, _ = players
    benjamin = ask(store, store.rename_player, ben, "Benjamin")
    assert store.tally(ann, benjamin) == reopened(home).tally(ann, benjamin) == (2, 1)


def test_a_removed_player_takes_their_wins_and_losses_along(home, store, players):
    ann, ben, cy = players
    ask(store, store.remove_player, ann)
    beat(store, ben, ann)
    assert store.tally(ann, ben) is None
    assert values(home, "player, name", "results") == [(ben.id, str(cy.id))]
    assert store.tally(ask(store, store.add_player, "Ann"), ben) == (0, 0)


def test_a_guest_or_oneself_has_no_tally(home, store, players):
    ann = players[0]
    for winner, loser in (ann, GUEST), (GUEST, ann), (GUEST, GUEST), (ann, ann):
        beat(store, winner, loser)
        assert store.tally(winner, loser) is None
    assert len(values(home, "mode", "results")) == 4


def test_matches_are_not_among_the_records(home, store, players):
    win(store, RESULT)
    assert [line.level for line in summary(home / "hanoi.db")] == [RESULT.level]
