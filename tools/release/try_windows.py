"""Builds the Windows programs under Wine and tries them: python -m tools.release.try_windows FOLDER

It needs wine, micromamba and the real-window programs. Everything it makes stays in FOLDER.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from play import requirements
from tools.desktop import ROOT, Desktop, desktop

# PyInstaller asks for the last two only when pip itself runs on Windows.
_PACKAGES = [*requirements("export", "build"), "pefile", "pywin32-ctypes"]
_CHINESE = "从A塔移动一个盘到B塔\n从A塔移动一个盘到C塔\n从B塔移动一个盘到C塔\n"
_EXAMPLE_SET = "assets/sets/example.yaml"
_HOMEWORK = """
def hanoi(n, source, spare, goal):
    if n:
        hanoi(n - 1, source, goal, spare)
        print(source, "->", goal)
        hanoi(n - 1, spare, source, goal)

hanoi(int(input()), "A", "B", "C")
"""


def install_python(folder: Path) -> None:
    """Installs version 3.11, because 3.12 crashes in Wine 8."""
    if not folder.exists():
        conda = ["micromamba", "create", "-qy", "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*conda, "-p", folder, "python=3.11"], check=True)
        pip = [sys.executable, "-m", "pip", "install", "-q", "--only-binary=:all:"]
        target = ["--platform", "win_amd64", "--python-version", "3.11"]
        subprocess.run(
            [*pip, *target, "--target", folder / "Lib/site-packages", *_PACKAGES], check=True
        )


class Wine:
    def __init__(self, work: Path, screen: Desktop) -> None:
        self.environment = screen.environment | {
            "WINEPREFIX": str(work / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=;winedbg.exe=d",
            "HANOI_HOME": f"Z:{work}/玩家",
            "SDL_AUDIODRIVER": "dummy",  # With a device, the sounds are loaded.
            "LC_ALL": "C.UTF-8",
        }

    def run(self, *command: str | Path, text: str = "", code: int = 0, **variables: str) -> str:
        done = subprocess.run(
            ["wine", *command],
            input=text.encode(),
            capture_output=True,
            env=self.environment | variables,
            cwd=ROOT,
            timeout=600,
        )
        if done.returncode != code:
            raise SystemExit(f"{command} failed:\n{done.stderr.decode(errors='replace')[-3000:]}")
        return done.stdout.decode().replace("\r\n", "\n")


def expect(what: str, is_so: bool) -> None:
    print("ok    " if is_so else "FAILED", what, flush=True)
    if not is_so:
        raise SystemExit(1)


def try_build(wine: Wine, screen: Desktop, work: Path, paths: str) -> None:
    shutil.rmtree(work / "玩家", ignore_errors=True)
    wine.run(work / "python/python.exe", "-m", "tools.build", f"Z:{work}/dist", WINEPATH=paths)
    folder = work / "汉诺塔 for me"
    shutil.rmtree(folder, ignore_errors=True)
    shutil.unpack_archive(next(work.glob("dist/*.zip")), folder)
    console = folder / "hanoi/hanoi.exe"
    printed = wine.run(console, "solve", "2", "--format", "sentences", "--lang", "zh")
    expect("solve prints Chinese into a pipe", printed == _CHINESE)
    expect(
        "check reads it back", wine.run(console, "check", "-", text=printed).startswith("optimal")
    )
    table = wine.run(console, "check", "tests/data/move-lists/r*.txt", "--json")
    expect("check expands a wildcard", '"verdict": "optimal"' in table)
    (folder / "class [1]").mkdir()
    (folder / "class [1]/a.txt").write_text(printed, "utf-8")
    for pattern in ("?.txt", "*.txt"):
        table = wine.run(console, "check", f"Z:{folder}/class [1]/{pattern}", "--json")
        expect(f"check expands {pattern} under brackets", '"verdict": "optimal"' in table)
    (folder / "hw.py").write_text(_HOMEWORK)
    python = f"Z:{work}/python/python.exe"
    marks = wine.run(
        console, "check", f"Z:{folder}/hw.py", "--run", f"{python} {{}}", WINEPATH=paths
    )
    expect("check --run marks a program", "optimal" in marks)
    wine.run(console, "export", f"Z:{folder}/动画.gif")
    expect("export writes a GIF", (folder / "动画.gif").read_bytes().startswith(b"GIF89a"))
    wine.run(console, "export", f"Z:{folder}/图.png")
    expect("export writes a PNG", (folder / "图.png").read_bytes().startswith(b"\x89PNG"))
    wine.run(console, "export", f"Z:{folder}/問題.pdf", "--set", _EXAMPLE_SET, "--lang", "ja")
    expect("export writes a worksheet", (folder / "問題.pdf").read_bytes().startswith(b"%PDF"))
    expect("a scramble has its SHA-256", "->" in wine.run(console, "solve", "5", "--scramble", "a"))
    expect("SDL has its notice", (folder / "hanoi/licences/SDL.txt").is_file())
    with screen.game(windowed(folder), wine.environment, work, patience=120) as window:
        window.keys("p")
        window.wait_for_title("First steps")
        window.keys("Escape")
        window.wait_for_title("Setup")
        window.keys("Return")
        window.wait_for_title("0 moves")
        window.win_by_dragging()
        window.screenshot(work / "won.png", after_seconds=1.5)
        window.close()
    expect("the windowed program wins a game", not (work / "玩家/hanoi.log").exists())
    expect("it saved", (work / "玩家/hanoi.db").exists())
    try_homework(wine, screen, work, folder)


def windowed(folder: Path, *arguments: str) -> list[str | Path]:
    """Python cannot start on Wine's handles for a file, so its output goes through a pipe."""
    piped = 'wine "$0" "$@" </dev/null 2>&1 | cat'
    return ["sh", "-c", piped, folder / "hanoi/Tower of Hanoi.exe", *arguments]


def try_homework(wine: Wine, screen: Desktop, work: Path, folder: Path) -> None:
    """No Python is on the path here, so the build must run the students' code itself."""
    with ZipFile(folder / "class.zip", "w") as archive:
        archive.writestr("ann/hw.py", _HOMEWORK)
        archive.writestr(
            "bob/hw.py", _HOMEWORK.replace("spare, source, goal", "spare, goal, source")
        )
        archive.writestr("张三/hw.py", _HOMEWORK + "import msvcrt; msvcrt.getch()")
    printed = wine.run(
        folder / "hanoi/hanoi.exe", "mark", f"Z:{folder}/class.zip", "--json", code=1
    )
    ann, bob, waiting = map(json.loads, printed.splitlines())
    expect("mark passes a sound program", ann["verdict"] == "optimal")
    expect("mark mends a faulty one", [fix["line"] for fix in bob["cause"]["fixes"]] == [6])
    expect("mark judges one that waits in getch()", waiting["verdict"] == "optimal")
    command = windowed(folder, "watch", f"Z:{folder}/hw.py")
    with screen.game(command, wine.environment, work, patience=120) as window:
        window.wait_for_title("Your function")
        window.wait_for_title("Solved", seconds=90)
        window.screenshot(work / "watched.png")
        window.close()
    expect("watch plays a function to its end", not (work / "玩家/hanoi.log").exists())


def try_launcher(wine: Wine, work: Path, paths: str) -> None:
    """Uses downloaded wheels, so that the result does not depend on Wine's networking."""
    copy = work / "源 code"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".*", "dist"))
    download = [sys.executable, "-m", "pip", "download", "-q", "--only-binary=:all:"]
    target = ["--platform", "win_amd64", "--python-version", "3.11", "-d", str(work / "wheels")]
    subprocess.run([*download, *target, *requirements("export")], check=True)
    variables = {"WINEPATH": paths, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": f"Z:{work}/wheels"}
    for run in ("first", "second"):
        command = work / "python/python.exe", f"Z:{copy}/play.py", "solve", "3", "--count"
        expect(f"play.py, {run} run", wine.run(*command, code=0, **variables) == "7\n")


def main() -> None:
    work = Path(sys.argv[1]).resolve()
    install_python(work / "python")
    paths = f"Z:{work}/python;Z:{work}/python/Library/bin"
    with desktop() as screen:
        wine = Wine(work, screen)
        try:
            wine.run("wineboot", "-i")
            try_build(wine, screen, work, paths)
            try_launcher(wine, work, paths)
        finally:
            subprocess.run(["wineserver", "-k"], env=wine.environment, check=False)


if __name__ == "__main__":
    main()
