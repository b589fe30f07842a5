import re

import pygame
import pytest

from game.files import ASSETS, load_asset
from game.model.challenge import chapters
from game.ui.drawing.scenery import landscape, lit
from game.ui.drawing.theme import load_theme
from tests.picture import contrast

NAMES = [chapter.id for chapter in chapters()]
SIZE = 320, 180


@pytest.mark.parametrize("name", NAMES)
def test_daylight_is_colourful_and_any_text_can_lie_on_it(name):
    theme = load_theme("light")
    for form in (name, lit(name)):
        picture = landscape(form, SIZE, theme)
        words = [(x, y, 20, 10) for x in range(0, 320, 20) for y in range(0, 180, 10)]
        papers = [pygame.transform.average_color(picture, place)[:3] for place in words]
        assert min(contrast(theme.muted, paper) for paper in papers) >= 4.5
        assert sum(max(paper) - min(paper) for paper in papers) / len(papers) > 30


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("name", NAMES)
def test_a_lit_landscape_is_the_same_place_with_lights_added(name, theme):
    plain, festive = (landscape(form, SIZE, load_theme(theme)) for form in (name, lit(name)))
    same = pygame.mask.from_threshold(plain, 0, (12, 12, 12, 255), festive).count()
    assert 0.7 < same / (SIZE[0] * SIZE[1]) < 0.98


@pytest.mark.parametrize("name", NAMES)
def test_the_day_palette_names_only_colours_that_are_drawn(name):
    drawn = re.findall("#[0-9a-f]{6}", (ASSETS / "scenery" / f"{name}.svg").read_text("utf-8"))
    assert set(load_asset("scenery/daylight.yaml")[name]) <= set(drawn)
