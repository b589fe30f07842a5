"""Gives everything in a stand-alone build its licence notice, or stops the build."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from play import ROOT

TEXTS = ROOT / "tools/release/licences"
DISTRIBUTIONS = ("pygame-ce", "PyYAML", "platformdirs", "chardet", "Pillow", "pyinstaller")
_LICENCE_WORDS = ("license", "licence", "copying", "lgpl")

# Each library, as `library_name` spells it, has its texts. Those after the first are for code that
# is compiled into it on some system, or for a licence that the first only names.
LIBRARIES = {
    "python": ["Python-incorporated"],
    "sdl": ["SDL"],
    "sdl2_image": ["SDL_image"],
    "sdl2_mixer": ["SDL_mixer"],
    "sdl2_ttf": ["SDL_ttf", "FreeType", "HarfBuzz"],
    "brotlicommon|brotlidec": ["Brotli"],
    "crypto": ["OpenSSL"],
    "expat": ["Expat"],
    "ffi": ["libffi"],
    "flac": ["FLAC"],
    "fluidsynth": ["FluidSynth"],
    "freetype": ["FreeType"],
    "harfbuzz": ["HarfBuzz"],
    "jpeg": ["libjpeg"],
    "lzma": ["xz"],
    "mpdec": ["Python-incorporated"],
    "mpg": ["mpg123"],
    "ogg|vorbis|vorbisenc|vorbisfile": ["Ogg-Vorbis"],
    "openjp": ["OpenJPEG"],
    "opus": ["Opus"],
    "opusfile": ["opusfile"],
    "png": ["libpng", "zlib"],
    "sndfile": ["libsndfile", "LGPL-2.1"],
    "sqlite": ["SQLite"],
    "tiff": ["libtiff"],
    "wavpack": ["WavPack"],
    "webp|webpdemux|sharpyuv": ["libwebp"],
    "xau": ["libXau"],
    "xcb": ["libxcb"],
    "xmp": ["libxmp"],
    "z|zlib": ["zlib", "zlib-ng"],
    "zstd": ["Zstandard"],
    "api|ucrtbase": ["Microsoft-UCRT"],
    "vcruntime|vcruntime140_": ["Microsoft-Visual-C"],
}
# Each package with compiled modules has texts for what is compiled into them. Its own licence
# comes from its wheel; Pillow's holds those of its codecs too.
PACKAGES = {"pygame": ["sse2neon"], "PIL": [], "yaml": ["LibYAML"], "chardet": ["mypyc"]}

_NATIVE = re.compile(r"\.(dll|dylib|pyd|so(\.\d+)*)$", re.IGNORECASE)
_MODULE = re.compile(r"\.(pyd|(cpython-[^.]+|abi3)\.so)$")


def library_name(file: str) -> str:
    """Drops the prefix, version and hash, which differ between systems and releases."""
    return re.split(r"[-.]", file.lower())[0].removeprefix("lib").rstrip("0123456789")


def texts_for(file: PurePath) -> list[str] | None:
    """Returns None for a file that we know nothing about."""
    if not _MODULE.search(file.name):
        name = library_name(file.name)
        return next((texts for key, texts in LIBRARIES.items() if name in key.split("|")), None)
    module = file.name.split(".")[0]
    for package, texts in PACKAGES.items():
        if package in file.parts:
            return texts
    if module.endswith("__mypyc"):  # This is chardet's shared part, which is named by a hash.
        return PACKAGES["chardet"]
    return LIBRARIES["python"] if module in sys.stdlib_module_names else None


def native_files(build: Path) -> list[Path]:
    """A macOS framework's library has no suffix, and the framework's name."""
    return sorted(
        path.relative_to(build)
        for path in build.rglob("*")
        if path.is_file()
        and not path.is_symlink()
        and (_NATIVE.search(path.name) or f"{path.name}.framework" in path.parts)
    )


def notices_for(files: Iterable[PurePath]) -> dict[PurePath, list[str]]:
    found = {file: texts_for(file) for file in files}
    unknown = [file.as_posix() for file, texts in found.items() if texts is None]
    if unknown:
        raise SystemExit(
            f"no licence notice for {', '.join(unknown)}\n"
            "In tools/release, add it to licences and notices.py, or leave it out in hanoi.spec."
        )
    return {file: texts for file, texts in found.items() if texts}


def _copy_python_licences(folder: Path) -> None:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    python = [path for home in homes for path in home.glob("LICENSE*.txt")]
    if not python:
        raise SystemExit("no licence found for Python")
    shutil.copy(python[-1], folder / "Python.txt")
    for name in DISTRIBUTIONS:
        files = metadata.files(name) or []
        found = [
            f for f in files if f.name.lower().startswith(_LICENCE_WORDS) and ".py" not in f.name
        ]
        if not found:
            raise SystemExit(f"no licence found for {name}")
        for file in found:
            shutil.copy(file.locate(), folder / f"{name}-{file.name}")


def write_notices(build: Path) -> None:
    notices = notices_for(native_files(build))
    folder = build / "licences"
    folder.mkdir()
    shutil.copy(ROOT / "LICENSE", folder / "hanoi-arcade.txt")
    shutil.copy(ROOT / "assets/fonts/OFL.txt", folder / "fonts.txt")
    _copy_python_licences(folder)
    index = [(TEXTS / "README.txt").read_text("utf-8")]
    for file, texts in notices.items():
        index.append(f"{file.as_posix()}: {', '.join(f'{text}.txt' for text in texts)}")
        for text in texts:
            shutil.copy(TEXTS / f"{text}.txt", folder)
    (folder / "README.txt").write_text("\n".join(index) + "\n", "utf-8")
