"""The sprite cache, a step's allowance and partial repaints."""

from itertools import count
from random import Random

import pygame
import pytest
from pygame import Surface

from game.routes import Page, ToRecursion, ToRush, ToVersus
from game.solver import Puzzle
from game.ui.drawing import damage, typeset
from game.ui.drawing.sprite_cache import Drawing, SpriteCache
from tests.driver import key_event

# These are taken now, before the fixtures replace them to share fonts between tests.
FONTS, FORGET_SIZES = typeset._font, typeset.forget_sizes


def square(colour="red", side=100):
    sprite = Surface((side, side), pygame.SRCALPHA)
    sprite.fill(colour)
    return sprite


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def test_the_cache_drops_what_goes_unused_and_keeps_what_does_not():
    cache, made = SpriteCache(50_000), []

    def get(key):
        return cache.get(key, lambda: made.append(key) or square())

    for frame in range(40):
        cache.begin_frame()
        get("always"), get(frame)
    get(39), get(0)
    assert [made.count(key) for key in ("always", 39, 0)] == [1, 1, 2]


def test_a_resize_drops_the_fonts_of_the_old_size(start, monkeypatch):
    game = start()
    monkeypatch.setattr(typeset, "_font", FONTS)
    monkeypatch.setattr(typeset, "forget_sizes", FORGET_SIZES)
    old = FONTS("text.otf", 20)
    game.app.resize(Surface((1000, 620)))
    assert FONTS("text.otf", 20) is not old


def test_past_the_allowance_a_sprite_is_blank_until_the_next_step():
    cache = SpriteCache(10**9)
    cache.allow(2, count().__next__)
    assert [cache.get(key, square).width for key in "abca"] == [100, 100, 1, 100]
    assert cache.drawing is Drawing.ABANDONED
    cache.allow(2, count().__next__), cache.begin_frame()
    assert (cache.get("c", square).width, cache.drawing) == (100, Drawing.WHOLE)


def test_a_sprite_that_is_made_from_another_never_gets_a_blank():
    cache = SpriteCache(10**9)
    cache.allow(1, count().__next__)
    turned = cache.get("turned", lambda: (cache.get("a", square), cache.get("b", square))[1].copy())
    assert turned.width == 100


@pytest.mark.parametrize("seed", range(5))
def test_a_partial_repaint_looks_like_a_whole_one(seed):
    rng, background = Random(seed), (square("black", 200), (0, 0))
    sprites = [square((*rng.choices(range(256), k=3), 200), 60) for _ in range(6)]
    blits = [(sprite, (rng.randrange(140), rng.randrange(140))) for sprite in sprites]
    kept, whole = Surface((200, 200)), Surface((200, 200))
    kept.fblits([background, *blits])
    for _ in range(30):
        before, one, other = [background, *blits], *rng.sample(range(6), 2)
        if rng.random() < 0.5:
            blits[one], blits[other] = blits[other], blits[one]  # Only the stacking order changes.
        else:
            blits[one] = blits[one][0], (rng.randrange(140), rng.randrange(140))
        after = [background, *blits]
        damage.paint(kept, after, damage.changes(kept.get_rect(), before, after))
        whole.fblits([background, *blits])
        assert pixels(kept) == pixels(whole)


def test_the_old_picture_stays_until_the_new_one_is_complete(start):
    game = start(reduce_motion=True)
    before, steps = pixels(game.app.ui.surface), 0
    game.app.navigation.open(ToRecursion(Puzzle.of(6)))
    while not game.app.step([], 0):
        steps += 1
        assert pixels(game.app.ui.surface) == before
    assert (steps > 1, game.app.ui.may_be_shown) == (True, True)


def test_a_step_that_makes_many_sprites_leaves_the_painting_to_the_next_but_only_once(start):
    game, frames = start(Page.SETTINGS, reduce_motion=True), count()

    def draw_new_sprites(ui):
        frame = next(frames)
        for number in range(15):  # By the driver's clock, these take most of an allowance.
            ui.put(ui.art((frame, number), square), (0, 0))

    game.scene.draw = draw_new_sprites
    exposed = pygame.Event(pygame.WINDOWEXPOSED)
    game.send(exposed)
    assert [game.app.step([exposed], 0) for _ in range(4)] == [False, True, False, True]


def test_rush_has_made_the_next_goals_disks_before_it_shows_them(start):
    game = start(ToRush("a"))
    while game.scene.run.upcoming.stage == game.scene.run.goal.stage:
        game.make_moves()
    game.send(key_event("1"), key_event("esc")), game.wait(3, draws_every=1)

    def disks():
        return {key for key, _ in game.app.ui.sprites.items() if key[0] == "disk"}

    layouts = {key[4].disks for key in disks()}
    assert game.scene.run.upcoming.puzzle.disks in layouts - {game.scene.puzzle.disks}


def test_a_fade_leaves_nothing_of_the_old_picture(start):
    game = start()
    for route in (
        Page.SETTINGS,
        Page.PLAYERS,
    ):  # The second fade begins before the first has ended.
        game.app.navigation.open(route)
        game.wait(0.08, draws_every=1)
        whole = game.app.ui.surface.copy()
        whole.fblits(game.app.ui.blits)
        assert pixels(game.app.ui.surface) != pixels(whole)
    game.wait(1, draws_every=1)
    whole.fblits(game.app.ui.blits)
    assert pixels(game.app.ui.surface) == pixels(whole)


@pytest.mark.parametrize("route", [ToRush("a"), ToVersus("a")])
def test_a_scene_that_rehearses_can_open_during_a_resize(start, route):
    game = start()
    menu = game.scene
    game.app.navigation.open(route)
    game.app.resize(Surface((1000, 620)))
    game.send()
    assert game.scene is not menu
    assert (game.app.renderer.scene, game.app.ui.presented) == (game.scene, game.app.ui.blits)
