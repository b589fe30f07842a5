"""Reads the last frame back, from the sprites that were put on it and from its pixels.

Nothing here asks a scene or a layout where things should be.
"""

from collections import Counter
from itertools import pairwise

import pygame


def sprites(game, kind):
    """The rest of the key, and the place in pixels, of each sprite of a kind, back to front."""
    ui = game.app.ui
    keys = {id(sprite): key for key, sprite in ui.sprites.items() if key[0] == kind}
    return [(keys[id(s)][1:], s.get_rect(topleft=at)) for s, at in ui.blits if id(s) in keys]


def boards(game, pegs=None):
    """Each board's pegs, left to right. The largest board comes first, before its hung goal."""
    found = []
    for _, peg in sprites(game, "peg"):
        if not found or len(found[-1]) == (pegs or game.scene.puzzle.pegs):
            found.append([])
        found[-1].append(peg)
    return sorted(found, key=lambda pegs: (pegs[0].centerx - pegs[-1].centerx, -pegs[0].bottom))


def on_pegs(game, kind, board=0, pegs=None):
    """For each peg, the disk numbers and places of the sprites threaded on it, bottom first."""

    def is_threaded(place, peg):
        return abs(place.centerx - peg.centerx) <= 2 and place.colliderect(peg)

    drawn = sorted(sprites(game, kind), key=lambda sprite: -sprite[1].centery)
    return [
        [(key[0], place) for key, place in drawn if is_threaded(place, peg)]
        for peg in boards(game, pegs)[board]
    ]


def position(game, board=0, disks=None, pegs=None):
    """The position that a board at rest shows. Fails unless its disks stand in proper piles."""
    found, steps = {}, set()
    for number, (peg, pile) in enumerate(
        zip(boards(game, pegs)[board], on_pegs(game, "disk", board, pegs), strict=True)
    ):
        if pile:
            assert peg.bottom - pile[0][1].bottom < pile[0][1].height, "a pile floats"
        for (lower, below), (upper, above) in pairwise(pile):
            assert lower > upper
            assert below.width >= above.width
            assert 0 < below.centery - above.centery <= below.height + 3
            steps.add(below.centery - above.centery)
        assert not found.keys() & dict(pile).keys(), "a disk is drawn twice"
        found |= dict.fromkeys(dict(pile), number)
    assert max(steps, default=0) - min(steps, default=0) <= 2
    return tuple(found[disk] for disk in range(1, (disks or game.scene.puzzle.disks) + 1))


def outlines(game, board=0):
    """Each outline as its disk and its peg."""
    piles = enumerate(on_pegs(game, "outline", board))
    return sorted((disk, peg) for peg, pile in piles for disk, _ in pile)


def frames(game):
    """The frame round each small peg of a hung goal, left to right."""
    pegs = [peg for _, peg in sprites(game, "peg")]
    return [
        place
        for _, edge, place in rounded(game)
        if edge
        and [peg.centerx - place.centerx for peg in pegs if place.contains(peg)] in ([-1], [0], [1])
    ]


def ticks(game):
    """The pegs whose frames are ticked."""
    drawn = [place for key, place in sprites(game, "icon") if key[0] == "tick"]
    return [peg for peg, frame in enumerate(frames(game)) if frame.collidelist(drawn) >= 0]


def arrows(game, board=0):
    """The pegs at which each arrow over a board begins and ends."""
    pegs, scale = boards(game)[board], game.app.ui.scale

    def peg_at(x):
        return next((n for n, peg in enumerate(pegs) if abs(peg.centerx - x * scale) < 2), None)

    ends = [
        (peg_at(xs[0]), peg_at(xs[-1]))
        for (xs, *_, head), place in sprites(game, "lines")
        if head and place.top < pegs[0].top
    ]
    return [pair for pair in ends if None not in pair]


def stars(game, within=None):
    """Whether each star is a won one, left to right."""
    drawn = sorted(sprites(game, "star"), key=lambda star: star[1].x)
    return [key[0] for key, place in drawn if within is None or within.contains(place)]


def control(game, name):
    return game.app.ui.pixels(game.app.ui.controls.all[name].rect)


def words_in(game, place):
    return [box.text for box in game.app.ui.texts if place.collidepoint(box.pixels.center)]


def place_of(game, text):
    (place,) = (box.pixels for box in game.app.ui.texts if box.text == text)
    return place


def figure_under(game, label):
    """The text just below a label, where a meter shows its value."""
    above = min((b.pixels for b in game.app.ui.texts if b.text == label), key=lambda r: r.y)
    column = above.inflate(0, 6 * above.height)
    below = [b for b in game.app.ui.texts if b.pixels.colliderect(column) and b.pixels.y > above.y]
    return min(below, key=lambda box: (box.pixels.y, -box.pixels.right)).text


def colours(game, place):
    """The colours in a rectangle of the window, commonest first."""
    data = pygame.image.tobytes(game.app.ui.surface.subsurface(place), "RGB")
    pixels = zip(data[0::3], data[1::3], data[2::3], strict=True)
    return [colour for colour, _ in Counter(pixels).most_common()]


def rounded(game):
    """The fill, edge and place of each box and dot, left to right."""
    ui = game.app.ui
    keys = {id(sprite): key for key, sprite in ui.sprites.items() if isinstance(key[0], tuple)}
    found = [(*keys[id(s)][2:4], s.get_rect(topleft=at)) for s, at in ui.blits if id(s) in keys]
    return sorted(found, key=lambda shape: shape[-1].centerx)


def dots(game, within):
    """The fill and place of each dot centred in a rectangle, left to right."""
    return [
        (fill, place)
        for fill, _, place in rounded(game)
        if place.width == place.height and within.collidepoint(place.center)
    ]


def contrast(one, other):
    def luminance(colour):
        linear = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
        return sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)) + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker
