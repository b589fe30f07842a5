import random
from itertools import combinations

import pygame
import pytest

from game import routes
from game.app.input import route_input
from game.i18n import LANGUAGES
from game.ui.controls import pad
from game.ui.controls.inputs import ARROWS, PAD_LOST, PAD_PRESS, translate
from game.ui.controls.widgets import Ui
from game.ui.drawing.theme import load_theme
from tests.brute_force import walk
from tests.driver import finger_event, key_event, mouse_event
from tests.picture import contrast, frames
from tests.scenes.tour import LEVELS, SEARCH, TOUR, visit

pytestmark = pytest.mark.slow
FULL_BOARDS = routes.ToPlay | routes.ToChallenge | routes.ToAutoplay | routes.ToReplay
# Random input soon leaves the state that it starts in, so only each scene's first stop gets much.
LONG_WALKS = {stop.scene: name for name, stop in reversed(TOUR.items())}.values()
LAYERS = "graph", "notice"
KEYS = [
    *"112233456zyrhsdpvnlotcgi[]-=m",
    *(
        "space",
        "enter",
        "tab",
        "left",
        "right",
        "up",
        "down",
        "home",
        "end",
        "f1",
        "f2",
        "backspace",
    ),
]


# Reaching a screen takes longer than checking it, so one visit serves every check.
@pytest.mark.parametrize("name", TOUR)
def test_a_screen(start, name):
    game = visit(start, TOUR[name])
    assert_it_fits_in_every_language(game)
    assert_drawing_changes_nothing(game)
    game.services.preferences.change(reduce_motion=True)
    if name in SEARCH:
        # A fade must end before pixels are compared. Elsewhere the first resize ends it.
        game.wait(0.3, frame=0.05, draws_every=1)
    else:
        assert_text_stands_out_in_every_look(game)
    assert_tab_reaches_every_control(game)
    assert_a_pad_reaches_every_control(game)
    assert_random_input_keeps_every_position_legal(game, name, 60 if name in LONG_WALKS else 12)


@pytest.mark.parametrize("name", LONG_WALKS)
def test_a_pad_goes_back_from_each_scene(start, name):
    game = visit(start, TOUR[name])
    before = game.scene, game.app.ui.has_dialog
    for _ in range(4):
        game.send(pad_press("esc"))
        if (game.scene, game.app.ui.has_dialog) != before:
            return
    assert TOUR[name].scene == "Menu"


@pytest.mark.parametrize("name", LEVELS)
def test_a_level(start, name):
    game = visit(start, LEVELS[name])
    assert_it_fits_in_every_language(game)
    game.services.preferences.change(reduce_motion=True)
    assert_text_stands_out_in_every_look(game)
    assert_random_input_keeps_every_position_legal(game, name, 10)


def assert_it_fits_in_every_language(game):
    """The window has its smallest size. English comes last, for the checks that follow."""
    faults = {}
    for language in reversed(LANGUAGES):
        game.services.preferences.change(language=language)
        with game.sprites_at_once():
            game.send(pygame.Event(pygame.WINDOWEXPOSED))
        assert game.app.ui.tr.language == language
        try:
            assert_nothing_is_clipped_or_overlaps(game)
            assert_every_target_fits_a_finger(game)
        except AssertionError as fault:
            faults[language] = str(fault).partition("\n")[0]
    assert not faults, "\n".join(f"{language}: {fault}" for language, fault in faults.items())


def assert_nothing_is_clipped_or_overlaps(game):
    ui = game.app.ui
    if isinstance(game.app.stack.route, FULL_BOARDS):
        hung = frames(game)
        assert [box.text for box in ui.texts if box.pixels.collidelist(hung) >= 0] == []
    window = ui.surface.get_rect()
    assert ui.texts
    assert [box.text for box in ui.texts if box.is_cut or not window.contains(box.pixels)] == []
    assert [
        (a.text, b.text) for a, b in combinations(ui.texts, 2) if a.pixels.colliderect(b.pixels)
    ] == []
    controls = [c for c in ui.controls.all.values() if c.id not in LAYERS]
    assert [c.id for c in controls if not ui.area.contains(c.rect)] == []
    assert [(a.id, b.id) for a, b in combinations(controls, 2) if a.rect.colliderect(b.rect)] == []


def assert_every_target_fits_a_finger(game):
    """No control is excused its size. Two may overlap others, since they are layers: buttons lie
    on the graph, and a notice lies on anything. The half unit allows for rounding."""
    controls = game.app.ui.controls.all.values()
    assert [(c.id, c.target.size) for c in controls if min(c.target.size) < 43.99] == []
    assert [c.id for c in controls if not c.target.inflate(0.5, 0.5).contains(c.rect)] == []
    apart = [(c.id, c.target.inflate(-0.5, -0.5)) for c in controls if c.id not in LAYERS]
    assert [
        (a, b) for (a, one), (b, other) in combinations(apart, 2) if one.colliderect(other)
    ] == []


def assert_tab_reaches_every_control(game):
    game.keys("tab")  # this one may end a demonstration
    controls = game.app.ui.controls
    wanted = {control.id for control in controls.all.values() if control.enabled}
    reached = set()
    for _ in range(len(wanted) + 2):
        game.pass_unseen(0, key_event("tab"))
        reached.add(controls.focus)
    game.send()
    assert wanted <= reached
    assert all(c.press or c.adjust or c.steer for c in controls.all.values())
    controls.reset()


def pad_press(name):
    return pygame.Event(PAD_PRESS, name=name, pad=0)


def assert_a_pad_reaches_every_control(game):
    game.send(pad_press("up"))  # This press may only end a demonstration or an effect.
    controls, renderer = game.app.ui.controls, game.app.renderer
    if game.scene.name == "versus.name" and set(controls.all) == {"play.pause"}:
        game.send(pad_press("pad start"))  # In a match the arrows never leave the board.
        assert game.app.ui.has_dialog
    controls.reset()
    renderer.invalidate()
    game.send()
    wanted = {control.id for control in controls.all.values() if control.enabled}
    # A changed value could change the screen under the walk, so fields hold still.
    for control in list(controls.all.values()):
        if control.adjust:
            controls.all[control.id] = control._replace(adjust=lambda step: None)
    reached, waiting = {controls.focus}, [controls.focus]
    while waiting:
        origin = waiting.pop()
        for way in ARROWS if origin else ("up", "down"):
            controls.choose(origin)
            key = translate(pad_press(way), 1)
            route_input(key, game.scene, game.app.ui, game.services, game.app.navigation)
            if controls.focus not in reached:
                reached.add(controls.focus)
                waiting.append(controls.focus)
    assert wanted - reached == set()
    controls.reset()
    renderer.invalidate()


def random_event(rng, size):
    at = rng.uniform(-0.1, 1.1) * size[0], rng.uniform(-0.1, 1.1) * size[1]
    roll = rng.random()
    if roll < 0.4:
        return key_event("esc" if roll < 0.004 else rng.choice(KEYS))
    if roll < 0.65:
        kind = rng.choice([pygame.FINGERDOWN, pygame.FINGERUP, pygame.FINGERMOTION])
        return finger_event(kind, (at[0] / size[0], at[1] / size[1]), rng.choice([1, 1, 2]))
    if roll < 0.75:
        name = rng.choice([*ARROWS, *ARROWS, *pad.BUTTONS])
        kind = PAD_LOST if roll < 0.655 else PAD_PRESS
        return pygame.Event(kind, name=name, pad=rng.randrange(2))
    if roll < 0.95:
        kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION])
        return mouse_event(kind, at, rng.choice([1, 1, 1, 3]))
    if roll < 0.98:
        return pygame.Event(pygame.MOUSEWHEEL, y=rng.randint(-3, 3))
    return pygame.Event(pygame.WINDOWFOCUSLOST)


def assert_random_input_keeps_every_position_legal(game, seed, frames):
    rng = random.Random(seed)
    for _ in range(frames):
        if rng.random() < 0.02:
            game.app.resize(
                pygame.Surface(rng.choice([(1, 1), (800, 500), (1400, 500), (800, 900)]))
            )
        events = [random_event(rng, game.app.ui.surface.size) for _ in range(rng.randrange(6))]
        game.send(*events, seconds=rng.choice([0, 0.016, 0.016, 0.1, 3]))
        scene, ui = game.scene, game.app.ui
        if rng.random() < 0.2 and not game.app.is_minimised:  # only what changed was repainted
            whole = ui.surface.copy()
            whole.fblits(ui.blits)
            assert whole.get_buffer().raw == ui.surface.get_buffer().raw
        if attempt := getattr(scene, "attempt", None):
            rules, start_position, _ = attempt.puzzle
            positions = walk(start_position, attempt.history, rules.pegs, rules.name)
            assert positions[attempt.cursor] == attempt.position
            assert game.hand.source in (None, *attempt.position)
        elif bar := getattr(scene, "bar", None):
            playback = bar.playback
            assert playback.position == playback.steps.position_at(playback.index)
            assert len(playback.position) == scene.puzzle.disks


def state_of(thing, seen):
    """Everything that can be reached from an object of ours, as plain values."""
    if id(thing) in seen or callable(thing):
        return None
    if isinstance(thing, pygame.FRect):
        return tuple(thing)
    if isinstance(thing, dict | list):
        values = list(thing.values() if isinstance(thing, dict) else thing)
        return len(values), [state_of(value, seen) for value in values[:40]]
    if type(thing).__module__.startswith(("game.ui", "game.scenes", "game.model")):
        seen.add(id(thing))
        return state_of(getattr(thing, "__dict__", {}), seen)
    return thing if isinstance(thing, int | float | str | tuple | None) else id(thing)


def assert_drawing_changes_nothing(game):
    before = state_of(game.scene, set())
    other = Ui(pygame.Surface((1000, 800)), game.app.ui.theme, game.app.ui.tr)
    other.controls.pointer = 700, 300
    game.scene.draw(other)
    assert state_of(game.scene, set()) == before


def assert_text_stands_out_in_every_look(game):
    for theme, size in (("dark", (1700, 500)), ("light", (800, 500)), ("dark", (800, 500))):
        game.services.preferences.change(theme=theme)
        if size != game.app.ui.surface.size:
            game.app.resize(pygame.Surface(size))
        with game.sprites_at_once():
            game.send(pygame.Event(pygame.WINDOWEXPOSED))
        assert (game.app.ui.theme, game.app.ui.surface.size) == (load_theme(theme), size)
        assert_text_stands_out(game)


def assert_text_stands_out(game):
    ui = game.app.ui
    lettering = {
        id(sprite) for key, sprite in ui.sprites.items() if key[1] in ("text", "bold", "code")
    }
    behind = ui.surface.copy()
    behind.fblits([blit for blit in ui.blits if id(blit[0]) not in lettering])
    papers = [(box, pygame.transform.average_color(behind, box.pixels)[:3]) for box in ui.texts]
    assert [box.text for box, paper in papers if contrast(box.colour, paper) < 4.5] == []
