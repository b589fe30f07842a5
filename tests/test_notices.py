"""A stand-alone build carries a notice for each native library in it, or is not made."""

from pathlib import PurePath

import pytest

from tools.release.notices import LIBRARIES, PACKAGES, TEXTS, native_files, texts_for, write_notices

# From the wheels for the systems whose builds these tests cannot make.
MACOS = """
libFLAC.14.0.0.dylib libSDL2-2.0.0.dylib libSDL2_image-2.0.0.800.12.dylib
libSDL2_mixer-2.0.0.800.2.dylib libSDL2_ttf-2.0.0.2400.0.dylib libXau.6.dylib
libbrotlicommon.1.2.0.dylib libbrotlidec.1.2.0.dylib libfluidsynth.3.5.6.dylib libfreetype.6.dylib
libharfbuzz.0.dylib libjpeg.62.4.0.dylib liblzma.5.dylib libmpg123.0.dylib libogg.0.8.6.dylib
libopenjp2.2.5.4.dylib libopus.0.dylib libopusfile.0.dylib libpng16.16.58.0.dylib libpng16.16.dylib
libsharpyuv.0.1.2.dylib libsharpyuv.0.dylib libsndfile.1.0.37.dylib libtiff.6.3.0.dylib
libtiff.6.dylib libvorbis.0.4.9.dylib libvorbisenc.2.0.12.dylib libvorbisfile.3.3.8.dylib
libwavpack.1.dylib libwebp.7.2.0.dylib libwebp.7.dylib libwebpdemux.2.0.17.dylib
libwebpdemux.2.dylib libxcb.1.1.0.dylib libxmp.4.7.2.dylib libz.1.3.1.zlib-ng.dylib
Python.framework/Versions/3.11/Python python3__dot__11/lib-dynload/zlib.cpython-311-darwin.so
yaml/_yaml.cpython-311-darwin.so
"""
WINDOWS = """
SDL2.dll SDL2_image.dll SDL2_mixer.dll SDL2_ttf.dll libpng16-16.dll python311.dll python3.dll
sqlite3.dll libffi-8.dll ffi-8.dll zlib.dll libexpat.dll VCRUNTIME140.dll VCRUNTIME140_1.dll
ucrtbase.dll api-ms-win-crt-math-l1-1-0.dll _sqlite3.pyd PIL/_imaging.cp311-win_amd64.pyd
650fdafa2468af73c11f__mypyc.cp311-win_amd64.pyd
"""


def make(build, *files):
    for file in files:
        (build / file).parent.mkdir(parents=True, exist_ok=True)
        (build / file).touch()


@pytest.mark.parametrize("files", [MACOS, WINDOWS], ids=["macOS", "Windows"])
def test_the_libraries_of_other_systems_are_found_and_have_notices(tmp_path, files):
    make(tmp_path, *files.split(), "assets/land.wav")
    assert {file.as_posix() for file in native_files(tmp_path)} == set(files.split())
    write_notices(tmp_path)
    assert "Sam Lantinga" in (tmp_path / "licences/SDL.txt").read_text("utf-8")


@pytest.mark.parametrize(
    "file",
    [
        "libreadline.so.8",
        "pillow.libs/libavif-c6062d5f.so.16.4.2",
        "pygame/__dot__dylibs/libportmidi.2.0.7.dylib",
        "pygame/libzip.DLL",
        "Tcl.framework/Versions/8.6/Tcl",
        "numpy/random/_common.cpython-311-x86_64-linux-gnu.so",
        "_cffi_backend.cp311-win_amd64.pyd",
    ],
)
def test_a_library_without_a_notice_stops_the_build_by_name(tmp_path, file):
    make(tmp_path, file, "SDL2.dll")
    with pytest.raises(SystemExit) as stopped:
        write_notices(tmp_path)
    assert str(stopped.value).splitlines()[0] == f"no licence notice for {file}"


def test_a_build_gets_the_notices_of_its_own_libraries_and_an_index(tmp_path):
    make(tmp_path, "libsndfile-b31f7dcd.so.1.0.37")
    write_notices(tmp_path)
    shipped = {path.stem for path in (tmp_path / "licences").iterdir()}
    assert shipped & {path.stem for path in TEXTS.iterdir()} == {"README", "libsndfile", "LGPL-2.1"}
    index = (tmp_path / "licences/README.txt").read_text("utf-8")
    assert index.endswith("libsndfile-b31f7dcd.so.1.0.37: libsndfile.txt, LGPL-2.1.txt\n")


@pytest.mark.parametrize(
    ("file", "holder"),
    [
        ("libcrypto.so.3", "Apache License"),
        ("libSDL2_ttf-2-e69aa315.0.so.0.2400.0", "SDL_ttf"),
        ("libopusfile-0.dll", "Xiph.Org"),
        ("libzstd-40ad5e7e.so.1.5.7", "Zstandard"),
        ("libz.so.1", "Mark Adler"),
    ],
)
def test_a_notice_is_the_librarys_own(file, holder):
    assert holder in (TEXTS / f"{texts_for(PurePath(file))[0]}.txt").read_text("utf-8")


def test_every_text_named_exists_and_none_is_spare():
    named = {text for texts in (*LIBRARIES.values(), *PACKAGES.values()) for text in texts}
    assert named | {"README"} == {path.stem for path in TEXTS.iterdir()}
