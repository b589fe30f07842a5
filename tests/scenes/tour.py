"""Every screen, and the ways it can look: where to start, what to do, and what must then show."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game import routes
from game.i18n import Translator
from game.lessons.program import FIRST_CALL, MOVE, SECOND_CALL, SOUND, Program
from game.model.challenge import chapters, daily, ladder
from game.routes import Page
from game.solver import Puzzle
from tests.driver import TODAY, play
from tests.samples import LISTS, PROGRAMS
from tests.scenes.club import WIDEST, finish_chapters, finish_the_garden, found_a_club
from tests.scenes.pupils import a_class_hands_in, an_empty_board
from tests.scenes.sets import LONG, a_set
from tests.scenes.steps import (
    choose,
    go_back,
    go_to_the_end,
    key,
    move,
    open_help,
    pick_up,
    press,
    reach_goals,
    skip_celebration,
    solve,
    start_the_clock,
    type_number,
    under_more,
    wait,
    win_goals,
    win_with_a_wasted_move,
)
from tests.scenes.students import homework


class Stop(NamedTuple):
    route: Callable  # A route can hold a game, so each visit makes its own.
    steps: Sequence[Callable]
    scene: str  # The name of the scene's class, without "Scene".
    words: str  # English that tells this state from the scene's other states.


def visit(start, stop):
    game = start(stop.route())
    for step in stop.steps:
        step(game)
    assert type(game.scene).__name__ == f"{stop.scene}Scene"
    assert stop.words in game.text
    return game


def page(name):
    return lambda: name


def setup(by_hand):
    return lambda: routes.ToSetup(by_hand)


def free_play(*arguments, **options):
    return lambda: play(*arguments, **options)


def level(number):
    return lambda: routes.ToChallenge(ladder()[number - 1])


def chapter_end(number):
    return lambda: routes.ToChapterEnd(chapters()[number - 1])


def daily_puzzle():
    return routes.ToChallenge(daily(TODAY))


def rush():
    return routes.ToRush("a")


def versus(computer=None):
    return lambda: routes.ToVersus("a", computer)


def autoplay(*arguments, **options):
    return lambda: routes.ToAutoplay(Puzzle.of(*arguments, **options))


def replay(name):
    return lambda: routes.ToReplay(LISTS / name)


def fault(*arguments, **options):
    return lambda: homework(*arguments, **options)


def watch(name, disks=None):
    return lambda: routes.ToWatch(PROGRAMS / name, disks)


def recursion(disks):
    return lambda: routes.ToRecursion(Puzzle.of(disks))


def search(*arguments, **options):
    return lambda: routes.ToSearch(Puzzle.of(*arguments, **options))


WIN = [win_with_a_wasted_move, skip_celebration]
RUN_OUT_OF_TIME = [move("AB"), wait(999), skip_celebration]
CLUB_MENU = [found_a_club, go_back]
REVIEW_SO_FAR = [press("play.pause"), press("review.name")]
LAST_BUT_ONE = [go_to_the_end, key("left")]
IN_C = under_more(choose("code", "C"))
MORE = press("ui.more")
ADD = [press("own_set.add"), press("players.save")]
OWN_SET = [MORE, *ADD, *ADD, press("own_set.name")]

MENUS = {
    "menu": Stop(free_play(64), [move("AB"), go_back], "Menu", "Continue"),
    "menu help": Stop(page(Page.LEARN), [go_back, open_help], "Menu", "How to play"),
    "menu long name": Stop(page(Page.LEARN), CLUB_MENU, "Menu", WIDEST),
    "notice": Stop(replay("no such file.txt"), [], "Menu", "cannot read it"),
    "learn": Stop(page(Page.LEARN), [], "Learn", "Two ways"),
    "languages": Stop(page(Page.LANGUAGES), [], "Languages", "Español"),
    "settings": Stop(page(Page.SETTINGS), [], "Settings", "Reduce motion"),
    "setup plain": Stop(setup(by_hand=True), [], "Setup", "3 disks"),
    "setup": Stop(
        setup(by_hand=True),
        [type_number(64), MORE, choose("rules", "Adjacent"), choose("start", "Scrambled")],
        "Setup",
        "Fewest moves: 1",
    ),
    "setup four pegs": Stop(
        setup(by_hand=True), [type_number(64), MORE, choose("pegs", "4")], "Setup", "up to 10 disks"
    ),
    "setup autoplay": Stop(
        setup(by_hand=False), [type_number(64)], "Setup", "18,446,744,073,709,551,615"
    ),
    "setup six pegs": Stop(
        setup(by_hand=False), [type_number(64), MORE, choose("pegs", "6")], "Setup", "673"
    ),
    "setup limits": Stop(
        setup(by_hand=True),
        [MORE, choose("pegs", "6"), choose("limits", "Bridges")],
        "Setup",
        "A–F",
    ),
    "set name": Stop(a_set(), [wait(0.1), press("puzzle:1")], "Levels", "What is your name?"),
    "set map": Stop(a_set(LONG), [wait(0.1)], "Levels", "0 of 8 solved"),
    "set puzzle": Stop(a_set(number=3), [], "Challenge", "Thin ice"),
    "set records": Stop(
        a_set(LONG),
        [wait(0.1), go_back, press("records.name"), choose("chapter", "Sets")],
        "Records",
        "1 / 2",
    ),
    "setup surprise": Stop(
        setup(by_hand=True), [MORE, press("own_set.surprise")], "Setup", "obvious first move"
    ),
    "setup naming": Stop(setup(by_hand=True), [MORE, press("own_set.add")], "Setup", "Puzzle 1"),
    "setup editing": Stop(setup(by_hand=True), [*OWN_SET, press("own_set.edit")], "Setup", "Keep"),
    "own set": Stop(setup(by_hand=True), OWN_SET, "OwnSet", "Puzzle 2"),
    "own set empty": Stop(page(Page.OWN_SET), [], "OwnSet", "is empty"),
    "own set removing": Stop(
        setup(by_hand=True), [*OWN_SET, press("own_set.remove")], "OwnSet", "Remove this"
    ),
    "own set saved": Stop(
        setup(by_hand=True),
        [*OWN_SET, press("own_set.save"), wait(0.1)],
        "OwnSet",
        "Open the folder",
    ),
    "records": Stop(level(1), [*WIN, go_back, press("records.name")], "Records", "2027-03-10"),
    "records of a club": Stop(
        page(Page.LEARN), [*CLUB_MENU, press("records.name")], "Records", "1:15.50 Yours"
    ),
    "records rush": Stop(
        page(Page.LEARN),
        [*CLUB_MENU, press("records.name"), choose("side", "Rush top ten")],
        "Records",
        "46,892",
    ),
    "players": Stop(page(Page.PLAYERS), [], "Players", "Who is playing?"),
    "players of a club": Stop(
        page(Page.PLAYERS), [found_a_club, press("players.rename")], "Players", "player to rename"
    ),
    "players rename": Stop(
        page(Page.PLAYERS),
        [found_a_club, press("players.rename"), key("enter")],
        "Players",
        f"Rename {WIDEST}",
    ),
    "players remove": Stop(
        page(Page.PLAYERS),
        [found_a_club, press("players.remove"), key("enter"), wait(1)],
        "Players",
        f"Remove {WIDEST}?",
    ),
}

PLAY = {
    "tutorial": Stop(routes.ToTutorial, [wait(1, frames=20)], "Tutorial", "Drag the disk"),
    "tutorial done": Stop(
        routes.ToTutorial,
        [move("AC"), skip_celebration, move("AB", "AC", "BC"), skip_celebration, *WIN],
        "Tutorial",
        "You've got it!",
    ),
    "play": Stop(free_play(3), [], "Play", "Bring every disk to peg C."),
    "play large": Stop(
        free_play(64, rules="adjacent"),
        [press("play.hint"), press("play.meter")],
        "Play",
        "Disk 64 has to reach C",
    ),
    "play large with picture": Stop(
        free_play(goal="012" * 21, rules="cyclic"),
        [press("play.hint"), press("play.meter"), press("play.hint_move")],
        "Play",
        "Move disk 1 from A to B",
    ),
    "play six pegs": Stop(
        free_play(5, pegs=6, goal="01234"), [press("play.hint")], "Play", "Disk 4 has to reach B"
    ),
    "play refused": Stop(
        free_play(4), [move("AC"), pick_up("A"), key("right", 2)], "Play", "can't go on disk 1"
    ),
    "play shown": Stop(
        free_play(4), [press("play.hint"), press("play.show_me"), wait(0.5)], "Play", "Showing you"
    ),
    "play paused": Stop(free_play(4), [move("AC"), press("play.pause")], "Play", "Paused"),
    "play help": Stop(free_play(4, rules="cyclic"), [open_help], "Play", "one way round"),
    "play won": Stop(free_play(3), [press("play.hint"), *WIN], "Play", "the coach's help"),
    "play won in the middle": Stop(
        free_play(1, goal="B"), [move("AB"), skip_celebration], "Play", "Perfect!"
    ),
    "play won with a picture": Stop(
        free_play(start="01", goal="02"), [move("BC"), skip_celebration], "Play", "New puzzle"
    ),
    "limits": Stop(
        free_play(
            5, pegs=6, heights="5,1,3,5,2,5", loads="5,5,3,2,5,5", bridges="AB,BC,CD,DE,EF,AF,AC,BE"
        ),
        [press("play.hint")],
        "Play",
        "Disk 5 has to reach F",
    ),
    "limits help": Stop(
        free_play(3, pegs=4, heights="3,2,3,3", loads="3,3,2,3", bridges="AB,AC,BD,CD,AD"),
        [open_help],
        "Play",
        "only by the bridges",
    ),
    "review": Stop(free_play(3), [*WIN, press("review.name")], "Review", "Better: disk 1"),
    "review graph": Stop(
        free_play(3),
        [*WIN, press("review.name"), press("review.show_graph")],
        "Review",
        "Your trail",
    ),
    "review playing": Stop(
        free_play(3),
        [*WIN, press("review.name"), press("ui.step"), wait(1)],
        "Review",
        "Move disk 1 from A to B",
    ),
    "review large": Stop(
        free_play(64), [move("AB", "BA"), *REVIEW_SO_FAR], "Review", "2 moves, 1 wasted"
    ),
    "review seven": Stop(
        free_play(7, rules="cyclic"),
        [move("AB", "BC", "CA"), *REVIEW_SO_FAR],
        "Review",
        "3 moves, 1 wasted",
    ),
}

RACE = [solve, press("challenge.retry")]
CHALLENGE = {
    "levels locked": Stop(page(Page.LEVELS), [press("terraces")], "Levels", "more stars"),
    "levels lit": Stop(
        page(Page.LEVELS), [finish_the_garden, press("garden")], "Levels", "18 / 18"
    ),
    "levels": Stop(level(1), [*WIN, go_back, press("challenge.name")], "Levels", "2 / 18"),
    "challenge stuck": Stop(level(6), [pick_up("A"), wait(130)], "Challenge", "2:10"),
    "challenge every limit": Stop(level(36), [], "Challenge", "bridge"),
    "challenge price": Stop(level(6), [press("play.hint")], "Challenge", "just one star"),
    "challenge hint": Stop(level(6), [key("h", 2)], "Challenge", "Disk 4 has to reach"),
    "challenge hand": Stop(level(6), [key("h", 3), wait(1, frames=20)], "Challenge", "Move disk"),
    "challenge helped": Stop(level(1), [key("h", 2), solve], "Challenge", "do it alone?"),
    "challenge late": Stop(
        level(6), [*RACE, pick_up("A"), wait(130)], "Challenge", "5 seconds left!"
    ),
    "challenge paused": Stop(level(1), [pick_up("A"), press("play.pause")], "Challenge", "Paused"),
    "challenge won": Stop(level(1), WIN, "Challenge", "Can you do it in 7?"),
    "challenge trick": Stop(
        level(1), [*RACE, press("challenge.trick")], "Challenge", "Free the biggest disk"
    ),
    "challenge lost": Stop(level(7), [*RACE, *RUN_OUT_OF_TIME], "Challenge", "Time's up"),
    "challenge overtime": Stop(
        level(7), [*RACE, *RUN_OUT_OF_TIME, press("challenge.carry_on")], "Challenge", "Time is up."
    ),
    "daily won": Stop(daily_puzzle, [solve], "Challenge", "Daily streak: 1 day"),
    "race": Stop(
        level(1),
        [*WIN, press("challenge.retry"), move("AC", "AB", "CB", "AC"), wait(0.5)],
        "Challenge",
        "Best 0:00.00",
    ),
    "race won": Stop(
        level(7),
        [
            start_the_clock,
            wait(9),
            solve,
            press("challenge.retry"),
            start_the_clock,
            wait(3),
            solve,
        ],
        "Challenge",
        "6.00 s faster",
    ),
    "chapter end": Stop(chapter_end(1), [finish_chapters(1)], "ChapterEnd", "On to the Terraces"),
    "chapter end locked": Stop(chapter_end(4), [], "ChapterEnd", "Win 23 more stars"),
    "disks": Stop(page(Page.DISKS), [finish_chapters(2)], "Disks", "Finish The River"),
    "ending": Stop(page(Page.ENDING), [key("space")], "Ending", "585 billion years"),
    "ending with every star": Stop(
        page(Page.ENDING), [finish_chapters(6), key("space")], "Ending", "a place for you"
    ),
    "rush": Stop(rush, [], "Rush", "The clock starts"),
    "rush running": Stop(rush, [reach_goals(7)], "Rush", "Another disk joins!"),
    "rush combo": Stop(rush, [reach_goals(21)], "Rush", "21 in a row"),
    "rush late": Stop(rush, [reach_goals(33)], "Rush", "Thin ice!"),
    "rush paused": Stop(rush, [reach_goals(1), press("play.pause")], "Rush", "Paused"),
    "rush over": Stop(rush, [reach_goals(2), wait(999), skip_celebration], "Rush", "A new best!"),
}

JOIN = [key("a"), key("j")]
VERSUS = {
    "versus": Stop(
        versus(), [*JOIN, win_goals(1, 2), win_goals(0, 6), wait(2)], "Versus", "One more to win"
    ),
    "versus joining": Stop(versus(), [key("a")], "Versus", "Join in!"),
    "versus who": Stop(versus(), [found_a_club, press("versus.who1")], "Versus", "Who plays"),
    "versus computer": Stop(versus("hard"), [key("a"), wait(2), wait(1)], "Versus", "Hard"),
    "versus paused": Stop(versus(), [*JOIN, press("play.pause")], "Versus", "Paused"),
    "versus won": Stop(
        versus("easy"),
        [key("a"), win_goals(0, 7), wait(2), skip_celebration],
        "Versus",
        "both start level",
    ),
    "versus head start": Stop(
        versus(),
        [*JOIN, win_goals(0, 7), wait(2), skip_celebration, press("versus.rematch")],
        "Versus",
        "1 move ahead",
    ),
}

WATCH = {
    "autoplay": Stop(
        autoplay(64, rules="adjacent"),
        [*LAST_BUT_ONE, MORE, press("autoplay.loop")],
        "Autoplay",
        "089,279 of",
    ),
    "autoplay done": Stop(
        autoplay(64, rules="adjacent"),
        [go_to_the_end, wait(0.1), wait(1), skip_celebration],
        "Autoplay",
        "Solved!",
    ),
    "autoplay picture": Stop(
        autoplay(goal="012" * 21, rules="adjacent"), LAST_BUT_ONE, "Autoplay", "385,202 of"
    ),
    "autoplay best known": Stop(
        autoplay(64, pegs=6), [press("ui.slower", 12)], "Autoplay", "A move every 60 seconds"
    ),
    "autoplay go to": Stop(
        autoplay(64, rules="adjacent"),
        [MORE, press("autoplay.go_to"), type_number("9" * 32)],
        "Autoplay",
        "089,280 3,433,",
    ),
    "autoplay help": Stop(autoplay(3), [open_help], "Autoplay", "How to play"),
    "replay illegal": Stop(replay("large-on-small.txt"), [go_to_the_end], "Replay", "can't go on"),
    "replay solved": Stop(replay("detour.txt"), [go_to_the_end], "Replay", "1 too many"),
    "replay wasted": Stop(replay("detour.txt"), [press("ui.step")], "Replay", "no closer"),
}

TO_THE_FAULT = [go_to_the_end, wait(1)]
FAULTS = {
    "fault": Stop(
        fault(Program(first_call=(0, 1, 2)), 3), [press("ui.step", 7)], "Fault", "A new call"
    ),
    "fault large": Stop(
        fault(Program(second_call=(1, 2, 0)), 12),
        [IN_C, *TO_THE_FAULT],
        "Fault",
        "Move 3 is the first wrong one",
    ),
    "fault base case": Stop(
        fault(Program(base_case=(0, 1)), 5),
        [IN_C, *TO_THE_FAULT],
        "Fault",
        "Move 1 is the first wrong one",
    ),
    "fault order": Stop(
        fault(Program((SECOND_CALL, MOVE, FIRST_CALL)), 4),
        TO_THE_FAULT,
        "Fault",
        "There is no disk",
    ),
    "fault missing call": Stop(
        fault(Program((FIRST_CALL, MOVE)), 12), TO_THE_FAULT, "Fault", "Disk 3 can't go on disk 1"
    ),
    "fault disks": Stop(fault(SOUND, 12, disks=10), TO_THE_FAULT, "Fault", "is one too many"),
    "fault more": Stop(
        fault(Program(first_call=(0, 1, 2)), 3), [press("learn.more")], "Fault", "Whole list"
    ),
    "fault whole list": Stop(
        fault(Program(first_call=(0, 1, 2)), 3),
        [under_more(press("fault.show_list")), go_to_the_end],
        "Replay",
        "line 2, move 2",
    ),
}

EXAMINED = wait(0.1)
HOMEWORK = {
    "watch": Stop(watch("own-order.py"), [EXAMINED, *TO_THE_FAULT], "Watch", "via, dst, src)"),
    "watch right": Stop(
        watch("function-only.py", 6), [EXAMINED, *TO_THE_FAULT], "Watch", "6 disks in 63 moves"
    ),
    "watch offer": Stop(
        lambda: routes.ToWatchOffer(PROGRAMS / "own-order.py"), [], "WatchOffer", "that you trust"
    ),
}

BY_LINE, BIG_STEPS = choose("pace", "By line"), choose("pace", "Big steps")
FROM_ONE, REDUCE = under_more(choose("base_case", "n == 1")), under_more(press("recursion.reduce"))
YOUR_TURN = under_more(press("recursion.turn"))
COUNT = under_more(press("recursion.count"))
RECURSION = {
    "recursion": Stop(recursion(1), [], "Recursion", "Move 0 of 1"),
    "recursion by line": Stop(
        recursion(8), [BY_LINE, IN_C, press("ui.step", 26)], "Recursion", "n is 0"
    ),
    "recursion by move": Stop(
        recursion(8), [press("ui.step", 4), wait(1)], "Recursion", "Move 4 of 255"
    ),
    "recursion big": Stop(
        recursion(8), [BIG_STEPS, press("ui.step", 5)], "Recursion", "Open it up"
    ),
    "recursion wrong": Stop(
        recursion(5),
        [YOUR_TURN, move("AB")],
        "Recursion",
        "Not that one.",
    ),
    "recursion more": Stop(recursion(3), [press("learn.more")], "Recursion", "Base case"),
    "recursion guess": Stop(recursion(3), [COUNT], "Recursion", "H(2) = ?"),
    "recursion count": Stop(
        recursion(8), [COUNT, *[press("recursion.reveal")] * 8], "Recursion", "64 golden disks"
    ),
    "recursion from 1": Stop(
        recursion(8), [FROM_ONE, IN_C, BY_LINE, press("ui.step", 24)], "Recursion", "if (n == 1)"
    ),
    "recursion output": Stop(
        recursion(4), [FROM_ONE, press("ui.step", 13), wait(1)], "Recursion", "Move 13 of 15"
    ),
    "recursion help": Stop(recursion(3), [open_help], "Recursion", "How to play"),
    "reduction": Stop(
        recursion(3),
        [REDUCE, YOUR_TURN, move("AB")],
        "Recursion",
        "to C. A = 1",
    ),
    "reduction whole": Stop(
        recursion(4), [REDUCE, BIG_STEPS, press("ui.step", 2)], "Recursion", "Suppose that (1111)"
    ),
    "reduction path": Stop(
        recursion(8), [REDUCE, BIG_STEPS, press("ui.step")], "Recursion", "three sub-problems"
    ),
    "reduction deep": Stop(
        recursion(8),
        [REDUCE, press("ui.step", 3), YOUR_TURN, move("AC")],
        "Recursion",
        "can't go on disk 1 A = 1",
    ),
}

SKIP, STEP_BACK = press("search.skip"), press("ui.step_back")
COMPARE = under_more(press("search.race"))
SEARCH = {
    "search": Stop(search(3), [], "Search", "Breadth-first search"),
    "search queue": Stop(search(7), [SKIP, STEP_BACK], "Search", "43 in a queue"),
    "search trace": Stop(
        search(7, rules="cyclic"),
        [SKIP, SKIP, press("search.zoom_in", 5)],
        "Search",
        "Tracing back",
    ),
    "search play": Stop(
        search(start="011", goal="100"), LAST_BUT_ONE, "Search", "Playing the path"
    ),
    "search state": Stop(search(7), [key("g"), key("down", 2)], "Search", "This state"),
    "search idea": Stop(
        search(3), [choose("method0", "A*"), press("heuristic0")], "Search", "A* search"
    ),
    "search stack": Stop(
        search(7), [choose("method0", "DFS"), SKIP, STEP_BACK], "Search", "365 on a stack"
    ),
    "search round": Stop(
        search(5),
        [choose("method0", "IDS"), press("search.skip", 3), press("ui.step")],
        "Search",
        "a depth limit of 3",
    ),
    "search list": Stop(
        search(7),
        [choose("method0", "A*"), press("heuristic0"), SKIP, STEP_BACK, STEP_BACK],
        "Search",
        "45, least first",
    ),
    "search longer": Stop(
        search(7), [choose("method0", "DFS"), SKIP, SKIP], "Search", "Its path has 729 moves"
    ),
    "search more": Stop(search(3), [press("learn.more")], "Search", "Cyclic"),
    "search race more": Stop(search(3), [COMPARE, press("learn.more")], "Race", "Leave the race"),
    "search help": Stop(search(3), [open_help], "Search", "How to play"),
    "search race": Stop(search(3), [COMPARE, choose("method0", "Greedy")], "Race", "Greedy search"),
    "search race won": Stop(
        search(7),
        [COMPARE, choose("method0", "DFS"), press("heuristic1"), go_to_the_end],
        "Race",
        "128 expanded",
    ),
    "search race help": Stop(search(3), [COMPARE, open_help], "Race", "How to play"),
}

A_VISITOR_COMES = key("space")
DEMO = {
    "demo": Stop(routes.ToDemo, [wait(3)], "Demo", "Touch a disk"),
    "demo bridges": Stop(lambda: routes.ToDemo(act=1), [wait(3)], "Demo", "Touch a disk"),
    "demo picture": Stop(lambda: routes.ToDemo(act=2), [wait(3)], "Demo", "Touch a disk"),
    "demo table": Stop(routes.ToDemo, [found_a_club, wait(60)], "Demo", "Rush top ten"),
    "demo from the menu": Stop(page(Page.LEARN), [go_back, wait(60)], "Demo", "any key"),
    "guest": Stop(routes.ToDemo, [A_VISITOR_COMES, move("AC")], "Guest", "1 move"),
    "guest won": Stop(routes.ToDemo, [A_VISITOR_COMES, solve], "Guest", "Try 4 disks"),
}

CLASS_BOARD = {
    "class board": Stop(page(Page.LEARN), [a_class_hands_in], "ClassBoard", "10 pupils"),
    "class board empty": Stop(page(Page.LEARN), [an_empty_board], "ClassBoard", "No hand-ins"),
    "class board skipped": Stop(
        page(Page.LEARN), [a_class_hands_in, press("class_board.skipped")], "ClassBoard", "notes"
    ),
}

TOUR = MENUS | PLAY | CHALLENGE | VERSUS | DEMO | WATCH | FAULTS | HOMEWORK | RECURSION | SEARCH
TOUR |= CLASS_BOARD
LEVELS = {
    each.id: Stop(level(number), [], "Challenge", Translator("en")(each.name))
    for number, each in enumerate(ladder(), 1)
}
