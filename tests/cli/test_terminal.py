import os
import select
import signal
import subprocess
from contextlib import contextmanager

import pytest

from tools.desktop import HANOI, ROOT

termios = pytest.importorskip("termios", reason="needs a POSIX terminal")


@contextmanager
def on_a_terminal(line, stdout=None):
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    environment = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
    seen = bytearray()

    def read_until(text):
        while text.encode() not in seen:
            assert select.select([ours], [], [], 30)[0], bytes(seen[-500:])
            seen.extend(os.read(ours, 65536))
        return seen.decode()

    with subprocess.Popen(
        [*HANOI, *line.split()],
        stdin=theirs,
        stdout=stdout or theirs,
        stderr=theirs,
        cwd=ROOT,
        env=environment,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process, ours, read_until
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def test_a_pipe_gets_plain_frames():
    done = subprocess.run(
        [*HANOI, "autoplay", "2", "--terminal"], capture_output=True, text=True, cwd=ROOT
    )
    assert (done.stdout.count("-- A --"), "\x1b" in done.stdout) == (4, False)
    assert done.stdout.endswith(
        "(=2=)\n-- A ---- B ---- C --\nMove disk 1 from B to C\nMove 3 of 3\n\n"
    )


def test_a_disk_is_seen_above_the_pegs_and_the_animation_finishes():
    with on_a_terminal("autoplay 1 --terminal --speed 1500") as (process, _, read_until):
        frames = read_until("\x1b[?1049l").split("\x1b[H")
        assert process.wait(30) == 0
    assert len({frame.split("\x1b")[0] for frame in frames if "(1)" in frame.split("\x1b")[0]}) > 1


def test_a_key_makes_each_move_and_ctrl_c_restores_the_terminal():
    with on_a_terminal("autoplay 3 --terminal --step") as (process, terminal, read_until):
        for move in range(3):
            assert f"Move {move + 1} of 7" not in read_until(f"Move {move} of 7")
            os.write(terminal, b" ")
        assert not termios.tcgetattr(terminal)[3] & termios.ECHO
        process.send_signal(signal.SIGINT)
        assert "Traceback" not in read_until("\x1b[?25h\x1b[?1049l")
        assert process.wait(30) == 130
        assert termios.tcgetattr(terminal)[3] & termios.ECHO


def test_more_disks_than_fit():
    with on_a_terminal("autoplay 12 --terminal") as (process, _, read_until):
        read_until("fits 11 disks")
        assert process.wait(30) == 2


def test_a_long_job_shows_progress():
    line = "solve 32 --method recursive"
    with on_a_terminal(line, stdout=subprocess.DEVNULL) as (_, _, read_until):
        assert read_until("%").startswith("\rWriting 0%")
