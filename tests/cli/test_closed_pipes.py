import os
import subprocess

import pytest

from tests.samples import LISTS
from tools.desktop import HANOI, ROOT

GOOD, BAD = LISTS / "detour.txt", LISTS / "large-on-small.txt"


@pytest.mark.slow
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["check", GOOD], 0),
        (["check", BAD], 1),
        (["check", "nowhere"], 2),
        (["check", *[GOOD] * 100, BAD], 1),  # more than a buffer holds
        (["check", "--json", GOOD, GOOD, BAD], 1),
        (["check", "--json", BAD, "nowhere"], 2),
        (["solve", "0"], 2),
        (["solve", "3", "--method", "bfs"], 0),
    ],
)
def test_the_exit_code_is_the_same_with_no_reader(words, code, unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONUNBUFFERED": unbuffered}
    with os.fdopen(writer, "wb") as pipe:
        found = subprocess.call(
            [*HANOI, *words], cwd=ROOT, env=environment, stdout=pipe, stderr=pipe, timeout=60
        )
    assert found == code
