import sys

import pygame
import pytest
from fontTools.ttLib import TTFont

from game.files import ASSETS
from game.i18n import Translator
from game.model.challenge import chapters
from game.routes import Page, ToReview, ToTutorial
from game.ui.drawing import typeset
from game.ui.parts.player_badge import player_colour
from tests.driver import key_event
from tests.scenes.club import NAMES, WIDEST, found_a_club, win


def typed(text):
    return pygame.Event(pygame.TEXTINPUT, text=text)


def composing(text):
    return pygame.Event(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def names(game):
    return [player.name for player in game.services.store.players]


def add(game, name):
    game.keys("w n")
    game.send(typed(name), key_event("enter"))


@pytest.fixture
def naming(start):
    game = start()
    game.keys("w n")
    return game


def test_a_new_player_is_shown_on_the_menu_and_gets_the_tutorial(start):
    game = start()
    game.services.store.remember_a_move()
    assert "Player 1" in game.text
    add(game, "{Ann} 小明")
    assert game.scene.name == "menu.name"
    assert "{Ann} 小明" in game.text
    game.keys("c")
    assert isinstance(game.app.stack.route, ToTutorial)


def test_keys_that_type_do_nothing_else(naming):
    question_mark = pygame.Event(
        pygame.KEYDOWN, key=pygame.K_QUESTION, mod=0, scancode=0, unicode="?"
    )
    naming.send(
        key_event("m"), typed("m"), key_event("space"), typed(" "), question_mark, typed("?")
    )
    assert naming.services.settings.sound
    assert not naming.app.is_help_open
    assert naming.scene.text_field().text == "m ?"
    naming.keys("esc m")
    assert (naming.app.typing_place, naming.services.settings.sound) == (None, False)
    assert names(naming) == [""]


def test_an_input_method_keeps_its_keys_while_it_composes(naming):
    naming.send(typed("王"), composing("xiao"))
    assert "王xiao" in naming.text
    naming.keys("backspace enter esc")
    naming.send(typed("小明"))
    assert "xiao" not in naming.text
    naming.keys("backspace enter")
    assert naming.services.store.player.name == "王小"


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("left left", "AnXna"),
        ("home delete", "Xnna"),
        ("home right backspace end", "nnaX"),
        ("shift+left shift+left", "AnX"),
        ("home shift+right shift+right right", "AnXna"),
        ("shift+home backspace", "X"),
        ("ctrl+a", "X"),
        ("shift+left ctrl+x home ctrl+v", "aXAnn"),
    ],
)
def test_the_caret_moves_and_typing_replaces_the_selection(naming, monkeypatch, keys, name):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    monkeypatch.setattr(pygame.scrap, "get_text", clipboard.pop)
    naming.send(typed("Anna"))
    for modifier, _, key in (each.rpartition("+") for each in keys.split()):
        mod = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "": 0}[modifier]
        naming.send(key_event(key, mod))
    naming.send(typed("X"))
    assert naming.scene.text_field().text == name


def test_a_drag_selects_what_it_passes_over(naming):
    naming.send(typed("WWWW"))
    (word,) = (box.pixels for box in naming.app.ui.texts if box.text == "WWWW")
    naming.press(word.center), naming.release(word.move(50, 0).midright)
    naming.send(typed("x"))
    assert naming.scene.text_field().text == "WWx"


def test_a_persian_name_keeps_its_joiner(naming):
    name = "علی\N{ZERO WIDTH NON-JOINER}رضا"
    naming.send(*map(typed, name), key_event("enter"))
    assert naming.services.store.player.name == name
    assert Translator("en")(naming.services.store.player.label) == name


def test_no_two_of_forty_players_have_one_colour(start):
    game = start()
    found_a_club(game)
    assert len({player_colour(player) for player in game.services.store.players}) == 40


def test_candidates_open_at_the_field_on_a_dense_display(naming):
    place = naming.app.typing_place
    assert place.contains(naming.app.ui.pixels(naming.scene.text_field().place).inflate(-4, -4))
    naming.app.resize(pygame.Surface((1600, 1000)), 2)
    naming.send()
    assert naming.app.typing_place == place


def test_pasting_gives_one_line_within_the_limit(naming, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: " Zoe\u0308\r\n\x1b" + "x" * 99)
    naming.send(key_event("v", pygame.KMOD_LCTRL))
    assert "at most 16 characters" in naming.text
    naming.keys("enter")
    assert naming.services.store.player.name == "Zoë " + "x" * 12


@pytest.mark.parametrize(("name", "why"), [(" ", "cannot be empty"), ("player 1", "already")])
def test_a_refused_name_says_why_and_can_be_mended(naming, name, why):
    if not name.strip():  # a new player is offered a name instead, so rename that one
        naming.keys("enter w r enter" + " backspace" * 8)
    naming.send(typed(name), key_event("enter"))
    assert why in naming.text
    naming.send(typed("0"))
    assert why not in naming.text
    naming.keys("enter")
    assert len(names(naming)) == 2


def test_a_character_that_the_fonts_lack_is_explained_and_kept(naming):
    naming.send(typed("Al"))
    assert "fonts lack" not in naming.text
    naming.send(typed("😀"))
    assert "fonts lack" in naming.text
    for keys in ("enter", "r", "esc w"):
        naming.keys(keys)
        assert "fonts lack" in naming.text
    assert naming.services.store.player.name == "Al😀"


@pytest.mark.parametrize("face", ["text", "bold", "code"])
def test_every_face_draws_names_or_the_stand_in(start, face):
    def picture(text):
        return pygame.image.tobytes(typeset.render(text, face, 20, (0, 0, 0)), "RGBA")

    start()
    assert picture("A😀ب") == picture("A??")
    for character in "".join([*NAMES[:-1], WIDEST]).replace(" ", ""):
        assert any(picture(character)[3::4]), character
        assert picture(character) != picture("?"), character


def test_what_can_be_drawn_is_just_what_the_fonts_hold(start):
    start()
    held = {
        c for n in ("text", "east-asian") for c in TTFont(ASSETS / f"fonts/{n}.otf").getBestCmap()
    }
    tried = [*range(0x3100), *range(0x3100, sys.maxunicode, 41), *sorted(held)[::5]]
    printable = [c for c in tried if chr(c).isprintable()]
    assert [hex(c) for c in printable if typeset.can_draw(chr(c)) != (c in held)] == []


def test_any_of_forty_players_can_be_reached_by_mouse_or_by_keys(start):
    game = start()
    found_a_club(game)
    store = game.services.store
    game.use("players.name")
    game.use("players.earlier")
    game.use(f"player:{store.players[5].id}")
    assert (store.player.name, game.scene.name) == ("Pupil 4", "menu.name")
    game.keys("w")
    game.send(key_event("page down"))
    game.keys("down right enter")
    assert store.player.name == "Pupil 27"


def test_renaming_another_player_does_not_switch(start):
    game = start()
    add(game, "Ann")
    game.keys("w r left enter")
    game.send(typed("Bo"), key_event("enter"))
    assert (names(game), game.services.store.player.name) == (["Bo", "Ann"], "Ann")


def test_removing_needs_a_deliberate_yes(start):
    game = start()
    add(game, "Ann")
    win(game.services.store, chapters()[0].levels[0], 5.0)
    game.keys("w x enter")
    assert "Remove Ann? This player's 3 stars" in game.text
    game.use("players.remove_for_good")  # as the second half of a double click would
    game.wait(1)
    game.keys("enter")
    assert names(game) == ["", "Ann"]
    game.keys("x enter")
    game.wait(1)
    game.keys("right enter")
    assert names(game) == [""]
    assert "Ann" not in game.text


def test_records_name_the_holder_and_keep_your_own_best(start, monkeypatch):
    game, level = start(), chapters()[0].levels[0]
    win(game.services.store, level, 12.5)
    add(game, "Ann")
    win(game.services.store, level, 31.5)
    game.keys("r")
    assert "0:12.50 2027-03-10 Player 1 0:31.50 Yours" in game.text
    game.use(f"{level.id}:0:own")
    assert isinstance(game.app.stack.route, ToReview)
    game.keys("esc")
    replayed = []
    monkeypatch.setattr(game.scene, "_replay", lambda _, result: replayed.append(result.seconds))
    game.send(pygame.Event(pygame.WINDOWEXPOSED))
    game.use(f"{level.id}:0")
    game.use(f"{level.id}:0:own")
    assert replayed == [12.5, 31.5]


def test_the_side_card_shows_rush_with_names_and_dates(start):
    game = start(Page.RECORDS)
    game.keys("t")
    assert "Finish a Rush" in game.text
    found_a_club(game)
    assert f"1 46,892 2027-03-10 {WIDEST} 2 45,658" in game.text
    game.keys("t")
    assert "March 2027" in game.text


def test_pasting_what_is_not_text_changes_nothing(naming, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", b"\xff".decode)
    naming.send(typed("Al"), key_event("v", pygame.KMOD_LCTRL))
    assert naming.scene.text_field().text == "Al"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_level_name_fits_beside_its_records(start, language):
    game = start(Page.RECORDS, language=language)
    for _ in chapters():
        assert [box.text for box in game.app.ui.texts if box.is_cut] == []
        game.keys("right")


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_widest_name_is_shown_whole(start, size):
    game = start(size=size)
    found_a_club(game)
    for keys in ("", "w", "esc r t"):
        game.keys(keys)
        assert WIDEST in game.text
        assert [box.text for box in game.app.ui.texts if box.is_cut] == []
