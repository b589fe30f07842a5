# This is PyInstaller's recipe, which tools/build.py runs.
import gc
import sys
from importlib.util import find_spec
from pathlib import Path

root = Path(SPECPATH).parents[1]
sys.path.insert(0, str(root))
from game import __version__
from tools.release.notices import library_name

gc.disable()  # The analysis keeps nearly all that it makes, so collecting only slows it.

unused_modules = [
    *("tkinter", "numpy", "setuptools", "pkg_resources"),
    *("ssl", "_ssl", "readline", "_bz2", "_lzma", "_zstd", "_uuid"),
    *("PIL._avif", "PIL._webp", "PIL._imagingcms", "PIL._imagingft", "PIL._imagingtk"),
    "pygame._freetype",
    # The standard library mentions these, but the game has no use for a network or a process pool.
    *("asyncio", "multiprocessing", "xmlrpc", "http", "ftplib", "urllib.request"),
]
# OpenSSL is needed only by a Python that was built without a SHA-256 of its own.
if find_spec("_sha256") or find_spec("_sha2"):
    unused_modules.append("_hashlib")

# A student's file runs in this Python, and may import these whether or not the game does.
students_modules = """
    __future__ abc argparse array bisect collections copy dataclasses datetime decimal doctest enum
    fractions functools heapq itertools logging math operator platform pprint queue random re
    statistics string textwrap timeit typing unittest
""".split()

# Every Linux desktop has these, and an older copy would stop its graphics drivers from loading.
unused_libraries = {"stdc++", "gcc_s"}
if sys.platform == "win32":  # Only there does SDL wait to load a codec until a file needs it.
    unused_libraries |= {"jpeg", "tiff", "webp", "webpdemux", "ogg", "opus", "opusfile"}
    unused_libraries |= {"wavpack", "xmp", "portmidi", "freetype"}


def used(entries):
    """pygame's default font goes too: the game draws with its own."""
    return [
        entry
        for entry in entries
        if Path(entry[0]).name != "freesansbold.ttf"
        and not (entry[2] != "DATA" and library_name(Path(entry[0]).name) in unused_libraries)
    ]


icon = str(root / "assets/icon.png")
analysis = Analysis(
    [str(root / "game/__main__.py")],
    pathex=[str(root)],
    # The data goes to the same places as in a wheel, so game/files.py needs no case for builds.
    datas=[(str(root / "assets"), "game/_data/assets"), (str(root / "config.yaml"), "game/_data")],
    # A command is imported by its name, which the analysis cannot follow.
    hiddenimports=[
        f"game.cli.commands.{module.stem}" for module in root.glob("game/cli/commands/[!_]*.py")
    ]
    + students_modules,
    excludes=unused_modules,
)
code = PYZ(analysis.pure)


def program(name, console):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("hanoi", console=sys.platform != "darwin")]
if sys.platform == "win32":  # A windowed program has no standard streams, so there are two.
    programs.append(program("Tower of Hanoi", console=False))
folder = COLLECT(*programs, used(analysis.binaries), used(analysis.datas), name="hanoi")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tower of Hanoi.app",
        icon=icon,
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            # The icon takes these files when they are dropped on it, but never claims them.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeExtensions": ["yaml", "yml", "py", "txt"],
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "None",
                }
            ],
        },
    )
