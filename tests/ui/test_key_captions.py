from game.routes import Page


def test_keys_are_named_only_while_the_keyboard_is_in_use(start):
    def captions():
        return {"C", "U", "F2"} & {box.text for box in game.app.ui.texts}

    game = start()
    assert not captions()
    game.keys("tab")
    assert captions() == {"C", "U"}  # The language button opens the list, which F2 does not.
    game.point((5, 5))
    assert not captions()


def test_a_click_lands_though_the_captions_go(start):
    game = start(Page.PLAYERS)
    game.keys("tab")
    game.use("players.add", across=0.05)
    assert game.scene.text_field()
