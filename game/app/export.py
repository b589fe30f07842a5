"""`hanoi export`: the game's own scenes, drawn with no window and written as a GIF or a PNG."""

from collections.abc import Iterator
from datetime import datetime
from importlib.util import find_spec
from pathlib import Path
from random import Random
from typing import NamedTuple, Protocol, runtime_checkable

import pygame

from game.app.route_table import build_scene
from game.background import Executor
from game.config.load import Config
from game.files import default_config
from game.i18n import HanoiError
from game.model.playback import Playback
from game.routes import Navigation, Route
from game.saving import saving
from game.solver.search import Progress
from game.ui.controls.widgets import Ui
from game.ui.drawing import shapes
from game.ui.drawing.measures import PAD, WIDE
from game.ui.drawing.scenery import landscape
from game.ui.drawing.theme import load_theme
from game.ui.parts import frame
from game.ui.parts.playback_bar import PlaybackBar
from game.ui.services import Services

MAX_FRAMES = 3000
_SIZES = {".png": (1920, 1080), ".gif": (1100, 640)}
_FRAME_MS = 40
_SHORTEST_FRAME_MS = 20  # Browsers slow a shorter frame down.
_MOST_FRAMES_A_MOVE = 25
_REST_MS = 1200


@runtime_checkable
class Slides(Protocol):
    """A scene that can draw each step of its playback with no controls."""

    bar: PlaybackBar
    scenery: str | None

    def draw_slide(self, ui: Ui, body: pygame.FRect) -> None: ...


class _Frame(NamedTuple):
    step: int
    share: float  # The step has gone this far.
    milliseconds: int


def export(config: Config, route: Route, path: Path, at: int | None, progress: Progress) -> int:
    """Returns the number of frames written."""
    kind = path.suffix.lower()
    if kind not in _SIZES:
        raise HanoiError("export.unknown_kind", file=path)
    if not find_spec("PIL"):
        raise HanoiError("export.needs_pillow")
    from game.app import encode

    services = Services(config, datetime.now, Random(0), Executor(inline=True))
    scene = build_scene(services, Navigation(), route)
    assert isinstance(scene, Slides)
    playback = scene.bar.playback
    first, length = at or 0, playback.steps.length
    if first > length:
        raise HanoiError("puzzle.no_such_move", k=first, length=length)
    schedule = [_Frame(first, 1.0, 0)] if kind == ".png" else _schedule(playback, first)
    pygame.font.init()
    theme, size = load_theme(_theme_name(config)), _SIZES[kind]
    ui = Ui(pygame.Surface(size), theme, services.preferences.tr)
    backdrop = pygame.Surface(size)
    if scene.scenery:
        backdrop.blit(landscape(scene.scenery, size, theme))
    else:
        # A GIF's 256 colours are better spent on the lesson than on shading its background.
        ground = theme.sky if kind == ".gif" else theme.ground
        backdrop.blit(shapes.gradient(size, theme.sky, ground))

    def draw(index: int, share: float) -> pygame.Surface:
        playback.seek(index)
        playback.progress = share
        ui.begin()
        ui.put(backdrop, (0, 0))
        scene.draw_slide(ui, frame.body(ui, below=WIDE if scene.scenery else PAD))
        ui.present()
        return ui.surface

    def frames() -> Iterator[tuple[pygame.Surface, int]]:
        for done, (index, share, milliseconds) in enumerate(schedule):
            progress(done, len(schedule))
            yield draw(index, share), milliseconds

    with saving(path) as stream:
        if kind == ".png":
            encode.write_png(stream, draw(first, 1))
        else:
            samples = (schedule[(len(schedule) - 1) * i // 5] for i in range(6))
            palette = encode.Palette(backdrop, (draw(each.step, each.share) for each in samples))
            encode.write_gif(stream, frames(), palette)
    return len(schedule)


def _theme_name(config: Config) -> str:
    """Daylight suits a slide or a page, so it stands unless someone has chosen a theme."""
    is_chosen = config.origins["theme"].values.get("file") != default_config()
    return config.settings.theme if is_chosen else "light"


def _schedule(playback: Playback, first: int) -> list[_Frame]:
    steps = playback.steps
    step_ms = max(playback.speed_ms, _SHORTEST_FRAME_MS)
    tweens = min(max(int(step_ms // _FRAME_MS), 1), _MOST_FRAMES_A_MOVE)
    frames, shown_ms = [_Frame(first, 1.0, _REST_MS)], 0
    for done, move in enumerate(steps.moves(first)):
        parts = tweens if move else 1
        for part in range(1, parts + 1):
            # A GIF counts in hundredths of a second; rounding the total keeps the speed true.
            due_ms = round((done + part / parts) * step_ms / 10) * 10
            frames.append(_Frame(first + done + 1, part / parts, due_ms - shown_ms))
            shown_ms = due_ms
        if len(frames) > MAX_FRAMES:
            raise HanoiError("export.too_many_frames", limit=MAX_FRAMES)
    *others, last = frames
    return [*others, last._replace(milliseconds=last.milliseconds + _REST_MS)]
