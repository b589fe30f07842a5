"""A name typed on a real keyboard."""

import time

from tests.storage.stores import reopened


def test_a_name_is_typed_and_then_the_keys_are_the_games_again(screen, home):
    with screen.hanoi(home) as window:
        window.keys("w")
        window.wait_for_title("Players")
        window.keys("n")
        time.sleep(0.5)
        window.xdo("type", "mistake")
        window.xdo("keydown", "BackSpace", "sleep", 2, "keyup", "BackSpace")
        # xdotool lends a spare key to each foreign character, and takes it back after the delay.
        window.xdo("type", "--delay", 400, "Mm? 小明Я")
        window.keys("Return")
        window.wait_for_title("Menu")
        window.keys("r")
        window.wait_for_title("Records")
        assert window.close() == 0
    store = reopened(home)
    assert [player.name for player in store.players] == ["", "Mm? 小明Я"]


def test_a_held_key_does_not_leak_into_the_name_or_the_menu(screen, home):
    def hold(key):
        window.xdo("keydown", key, "sleep", 1.3, "keyup", key)

    with screen.hanoi(home) as window:
        window.keys("w")
        window.wait_for_title("Players")
        hold("n")
        window.keys("A n n")
        hold("Return")
        assert window.title.endswith("Menu")
        window.close()
    assert reopened(home).player.name == "Ann"
