"""Forty players, with records."""

import pygame

from game.model.challenge import chapters
from game.model.players import Player
from game.model.results import Result, RushResult
from game.solver import moves
from game.storage import writes
from game.storage.keeper import Keeper
from tests.driver import TODAY
from tests.storage.stores import switch

WIDEST = "欧阳鑫淼司马婷婷诸葛昊然上官梓萱"
NAMES = ["Мария", "Νίκος", "Nguyễn Thị Ánh", "さくら", "김민준", "小明", "أحمد"]


def win(store, level, seconds):
    played = tuple((move.source, move.target) for move in moves(level.puzzle))
    store.add_result(Result(level.id, TODAY, seconds, len(played), level.puzzle, played).entry())


def finish_the_garden(game):
    for level in chapters()[0].levels:
        win(game.services.store, level, 5.0)
    game.send(pygame.Event(pygame.WINDOWEXPOSED))


def finish_chapters(count):
    """A step that wins every star of the first chapters."""

    def step(game):
        for chapter in chapters()[:count]:
            for level in chapter.levels:
                win(game.services.store, level, 1.0)
        game.send(pygame.Event(pygame.WINDOWEXPOSED))

    return step


def found_a_club(game):
    """The last to join has the widest name, and is left playing."""
    store, levels = game.services.store, chapters()[0].levels
    names = [*(f"Pupil {n}" for n in range(31)), *NAMES, WIDEST]
    players = [Player(number, name) for number, name in enumerate(names, 2)]

    def enrol(db):  # One request each would check and copy the store forty times.
        for player in players:
            writes.add_player(db, player)

    Keeper(game.services.preferences.file.with_name("hanoi.db"), print).change(enrol)
    for n, player in list(enumerate(players))[29:]:
        switch(store, player)
        store.add_result(RushResult(TODAY, "seed", 1234 * n, n, 5, 90.0).entry())
        if n > 34:
            win(store, levels[n - 35], 20.0)
    win(store, levels[0], 75.5)
    game.send(pygame.Event(pygame.WINDOWEXPOSED))
