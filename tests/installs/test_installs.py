"""Each way of getting the game, tried from outside the checkout."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tomllib
from importlib.util import find_spec
from pathlib import Path

import pytest

from play import locked, requirements
from tools.desktop import ROOT

pytestmark = pytest.mark.installs
SOLUTION = "A -> B 1\nA -> C 2\nB -> C 1\n"


def run(*command, cwd, **options):
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 400} | options
    return subprocess.run(command, cwd=cwd, check=False, **options)


@pytest.fixture(autouse=True)
def _no_compiling(monkeypatch):
    """Otherwise pip compiles every module of every library, though few are ever imported."""
    monkeypatch.setenv("PIP_COMPILE", "0")


@pytest.fixture(scope="session")
def downloads(tmp_path_factory):
    """The libraries that pyproject.toml asks for, fetched once for all of this run's workers."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "downloads"
    with locked(folder.with_suffix(".lock")):
        if not folder.exists():
            project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
            wanted = *requirements("export"), *project["build-system"]["requires"]
            draft = tmp_path_factory.mktemp("draft")
            fetched = run(sys.executable, "-m", "pip", "download", *wanted, cwd=draft)
            assert fetched.returncode == 0, fetched.stderr
            draft.rename(folder)
    return folder


@pytest.fixture
def checkout(tmp_path, downloads, monkeypatch):
    """Its libraries come from the downloads: pip spends most of an install reading the index."""
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", downloads.as_uri())
    copy = tmp_path / "我的 games"
    copy.mkdir()
    for name in ("game", "assets"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("play.py", "pyproject.toml", "config.yaml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    return copy


@pytest.fixture
def hurried(checkout, tmp_path):
    """A command for play.py whose new environment borrows our pip, which is slow to install."""
    lent, python = tmp_path / "lent", tmp_path / "python"
    lent.mkdir()
    (lent / "pip").symlink_to(Path(find_spec("pip").origin).parent)
    python.write_text(
        f"""#!/bin/sh
        "{sys.executable}" "$@" --without-pip || exit
        for folder; do :; done
        cd "$folder"/lib/*/site-packages && echo "{lent}" > pip.pth
        """
    )
    python.chmod(0o755)
    launch = (
        f"import runpy, sys; sys._base_executable = {str(python)!r};"
        "runpy.run_path(sys.argv.pop(1), run_name='__main__')"
    )
    return [sys.executable, "-I", "-c", launch, checkout / "play.py"]


@pytest.mark.skipif(sys.platform == "win32", reason="kills a process group")
def test_play_py_from_first_run_to_changed_dependencies(checkout, hurried, tmp_path):
    (tmp_path / "game.py").write_text("raise SystemExit('a student\\'s own file')")
    command = [sys.executable, checkout / "play.py"]
    offline = os.environ | {
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": "",
        "PIP_CONFIG_FILE": os.devnull,
    }

    failed = run(*hurried, "solve", "2", cwd=tmp_path, env=offline)
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "Check the network" in failed.stderr

    with subprocess.Popen(hurried, stderr=subprocess.PIPE, start_new_session=True) as interrupted:
        next(line for line in interrupted.stderr if b"Installing" in line)
        os.killpg(interrupted.pid, signal.SIGKILL)

    first = run(*command, "check", "-", cwd=tmp_path, input=SOLUTION)
    assert first.stdout.startswith("optimal: 3 moves")
    assert "Setting up" in first.stderr

    later = run(*command, "solve", "2", cwd=tmp_path, env=offline)
    assert (later.returncode, later.stdout, later.stderr) == (0, SOLUTION, "")
    assert run(*command, "export", "a.png", cwd=tmp_path, env=offline).returncode == 0

    project = checkout / "pyproject.toml"
    # The largest libraries go, so that this install is a quick one.
    project.write_text(re.sub('"(pygame-ce|Pillow)>.*?",?', "", project.read_text("utf-8")))
    changed = run(*hurried, "solve", "2", cwd=tmp_path)
    assert (changed.stdout, "Setting up" in changed.stderr) == (SOLUTION, True)


def test_a_wheel_that_is_built_from_git_runs_with_its_source_gone(checkout, tmp_path):
    """To install from git, pip takes the same two steps: it builds a wheel, and installs it."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    pip = sys.executable, "-m", "pip", "--python", tmp_path / "env"
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for words in (["init"], ["add", "."], [*author, "commit", "-m", "test"]):
        run("git", "-c", "core.compression=0", *words, cwd=checkout)
    source = f"git+{checkout.as_uri()}"
    built = run(sys.executable, "-m", "pip", "wheel", "--no-deps", source, cwd=tmp_path)
    assert built.returncode == 0, built.stderr
    (wheel,) = tmp_path.glob("hanoi_arcade-*.whl")
    installed = run(*pip, "install", f"{wheel}[export]", cwd=tmp_path)
    assert installed.returncode == 0, installed.stderr
    checkout.rename(tmp_path / "gone")
    assert run(programs / "hanoi", "solve", "2", cwd=tmp_path).stdout == SOLUTION
    assert run(programs / "hanoi", "export", "a.png", "--lang", "zh", cwd=tmp_path).returncode == 0


def test_the_stand_alone_build_wins_a_game(screen, home, tmp_path):
    built = run(sys.executable, "-m", "tools.build", tmp_path / "dist", cwd=ROOT)
    assert built.returncode == 0, built.stderr
    subprocess.run(["tar", "-xf", built.stdout.split("\n")[-2], "-C", tmp_path], check=True)
    shutil.rmtree(tmp_path / "dist")
    folder = (tmp_path / "hanoi").rename(tmp_path / "汉诺塔 for me")
    program, bare = folder / "hanoi", {"HANOI_HOME": str(home)}
    assert (folder / "hanoi.desktop").is_file()
    notices = {path.stem for path in (folder / "licences").iterdir()}
    assert {"fonts", "Python", "SDL", "SDL_mixer", "FreeType", "FluidSynth", "libpng"} < notices
    for unused in ("libssl*", "libstdc++*", "liblcms*", "libavif*", "freesansbold.ttf"):
        assert not list(folder.rglob(unused))

    with screen.game(
        [program, "play"], bare | {"DISPLAY": screen.variables["DISPLAY"]}, tmp_path
    ) as window:
        window.win_by_dragging()
    assert run(program, "export", "动画.gif", "-n", "1", cwd=tmp_path, env=bare).returncode == 0
    assert (tmp_path / "动画.gif").read_bytes().startswith(b"GIF89a")
    assert run(program, "export", "a.png", cwd=tmp_path, env=bare).returncode == 0
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    (tmp_path / "set.yaml").write_text("title: Week 3\npuzzles: [{name: Warm-up, disks: 3}]")
    printed = run(program, "export", "a.pdf", "--set", "set.yaml", cwd=tmp_path, env=bare)
    assert printed.returncode == 0, printed.stderr
    assert (tmp_path / "a.pdf").read_bytes().count(b"/Subtype /Image") == 2  # One is the answers.
    scramble = "solve", "5", "--scramble", "needs SHA-256"
    from_source = run(sys.executable, "-m", "game", *scramble, cwd=ROOT, env=bare).stdout
    from_build = run(program, *scramble, cwd=tmp_path, env=bare)
    assert (from_build.returncode, from_build.stdout, from_build.stderr) == (0, from_source, "")
    (folder / "config.yaml").write_text("disks: 2")
    assert run(program, "solve", cwd=tmp_path, env={}).stdout == SOLUTION
