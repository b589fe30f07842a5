"""Puzzle sets for the tests of playing them."""

import tempfile
from functools import cache
from pathlib import Path

import pygame

from game.routes import ToSet

WEEK = """\
title: Week 3
puzzles:
  - {name: Warm-up, disks: 2}
  - {name: Swap, start: 012, goal: C}
  - {name: Short peg, disks: 3, pegs: 4, heights: "3,1,2,3", loads: "3,3,2,3"}
"""
LONG = "title: '{0} Term {n}'\npuzzles:\n" + "".join(
    f"  - {{name: '{{x}} {n}', disks: {n}}}\n" for n in range(1, 9)
)


def write(folder, text=WEEK, name="week3.yaml"):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, "utf-8")
    return folder / name


def drop(game, path):
    game.send(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.wait(0.05)


def give_name(game, name="Ann"):
    game.wait(0.05)
    game.send(pygame.Event(pygame.TEXTINPUT, text=name))
    game.keys("enter")
    game.wait(0.05)


@cache
def _folder():
    return tempfile.TemporaryDirectory()  # The cache keeps it until the tests end.


def a_set(text=WEEK, number=None):
    return lambda: ToSet(write(Path(_folder().name), text), number)
