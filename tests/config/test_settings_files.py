import os
import sys

import pytest
import yaml

from game.config.load import Config
from game.config.save import save_setting
from game.config.values import KINDS, Settings, as_yaml
from game.i18n import HanoiError

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gbk"]


@pytest.fixture
def read(tmp_path):
    def read(content):
        data = content.encode() if isinstance(content, str) else content
        (tmp_path / "config.yaml").write_bytes(data)
        return Config(tmp_path)

    return read


def test_the_shipped_file_sets_every_key(tmp_path):
    config = Config(tmp_path)
    assert tuple(config.origins) == tuple(KINDS) == Settings._fields
    assert config.errors == config.warnings == []


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_and_line_end_reads_alike(read, encoding, line_end):
    text = "# 我的设置\ndisks: 7  # 七个\nlanguage: 中文\n".replace("\n", line_end)
    config = read(text.encode(encoding))
    assert (config.settings.disks, config.settings.language) == (7, "zh")
    assert config.errors == config.warnings == []


@pytest.mark.parametrize(
    ("text", "key", "value"),
    [
        ("disks: 010", "disks", 10),
        ("disks:5", "disks", 5),
        ("disks：５", "disks", 5),
        ("disks = 5", "disks", 5),
        ("disks:\t5", "disks", 5),
        ("disks:\xa05", "disks", 5),
        ("disks: '5'", "disks", 5),
        ("disks:\n  5", "disks", 5),
        ("{disks: 5, pegs: 4}", "pegs", 4),
        ("---\ndisks: 5\n...\n", "disks", 5),
        ("disks: &n 5\npegs: *n", "pegs", 5),
        ("disks: 5\n  pegs: 4", "pegs", 4),
        ("disks: 5\n\tpegs: 4", "pegs", 4),
        ("sound: no", "sound", False),
        ("Reduce Motion: ON", "reduce_motion", True),
        ("SPEED-MS: 1e3", "speed_ms", 1000),
        ("speed_ms: 500ms", "speed_ms", 500),
        ("speed_ms: 1.1 s", "speed_ms", 1100),
        ("speed_ms: 0.25", "speed_ms", 0.25),
        ("volume: 40%", "volume", 40),
        ("volume: 0.4", "volume", 40),
        ("language: zh-CN", "language", "zh"),
        ("", "disks", 3),
        ("# nothing but a comment", "disks", 3),
    ],
)
def test_values_as_people_type_them(read, text, key, value):
    config = read(text)
    assert getattr(config.settings, key) == value
    assert config.errors == config.warnings == []


@pytest.mark.parametrize(
    "line",
    [
        *("speed_ms: 12:30", "speed_ms: 1,500", "speed_ms: .nan", "speed_ms: 1e999"),
        *("speed_ms: -1", "theme: #ff0000", "disks: 2025-13-45", "disks: 65", "disks: 3.5"),
        *("disks: [1, 2]", "language: no", "disks: " + "9" * 5000, "disks: 'open"),
        "disks: !!python/object/apply:os.getcwd []",
    ],
)
def test_a_bad_value_names_file_line_and_key_and_spares_the_rest(read, tmp_path, line):
    defaults = Config(tmp_path).settings
    config = read(f"pegs: 4\n{line}\nvolume: 10\n")
    (message,) = map(str, config.errors)
    assert f"{tmp_path / 'config.yaml'}, line 2" in message
    assert line.split(":")[0] in message
    assert config.settings == defaults._replace(pegs=4, volume=10)


def test_unknown_and_repeated_keys_are_warnings(read):
    config = read("sped_ms: 5\ndisks: 4\nDisks: 6\n")
    unknown, repeated = map(str, config.warnings)
    assert "did you mean speed_ms" in unknown
    assert "line 3: Disks is also set on line 2" in repeated
    assert (config.settings.disks, config.errors) == (6, [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("#" * (256 * 1024 + 1), "256 KB"),
        ("a: " + "[" * 50_000, "20 levels"),
        (bytes(range(256)), "not a text file"),
        ("- disks\n- 5", "line 1"),
    ],
    ids=["large", "deep", "binary", "list"],
)
def test_limits(read, content, cause):
    assert cause in str(read(content).errors[0])


def test_aliases_are_never_expanded(read):
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{i}: &a{i} [*a{i - 1}, *a{i - 1}]\n" for i in range(1, 60)
    )
    assert "a list" in str(read(bomb + "disks: *a59").errors[0])


def test_echoed_text_has_no_control_characters(read):
    assert str(read('theme: "\\e[2J"').errors[0]).isprintable()


def test_later_layers_win(read, tmp_path):
    read("disks: 4\npegs: 4\nspeed_ms: 4")
    (tmp_path / "extra.yaml").write_text("pegs: 5\nspeed_ms: 5")
    config = Config(tmp_path, tmp_path / "extra.yaml")
    config.apply_flag("--speed", "speed_ms", 0)
    assert config.settings[:3] == (4, 5, 0)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_saving_keeps_the_mark_and_its_byte_order(tmp_path, encoding):
    path = tmp_path / "config.yaml"
    path.write_bytes("\ufeffdisks: 4\n".encode(encoding))
    save_setting(path, "disks", 5)
    assert path.read_bytes() == "\ufeffdisks: 5\n".encode(encoding)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("disks: 3\n".encode("utf-16"), "save it as UTF-8"),
        (b"disks: 100\n", "line 1: disks must be"),
        (b"disks: 3\n", "must set pegs"),
    ],
)
def test_spoilt_defaults_are_an_error_that_names_the_cause(tmp_path, monkeypatch, data, cause):
    (tmp_path / "config.yaml").write_bytes(data)
    monkeypatch.setattr("game.files._DATA", tmp_path)
    with pytest.raises(HanoiError, match=cause):
        Config(tmp_path / "home")


def test_our_own_file_and_plain_ascii_do_not_load_the_detector(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)  # importing it now fails
    assert read("disks: 7\n").settings.disks == 7


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_saving_changes_one_value_and_nothing_else(tmp_path, encoding):
    path = tmp_path / "config.yaml"
    text = "# 我的设置\r\nTheme:   dark  # 深色\r\n\r\nmine: [1, 2]\r\nvolume: 5"
    path.write_bytes(text.encode(encoding))
    save_setting(path, "theme", "light")
    save_setting(path, "sound", False)
    expected = text.replace("dark", "light") + "\r\nsound: false\r\n"
    assert path.read_bytes() == expected.encode(encoding)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("theme:\ndisks: 4\n", "theme: light\ndisks: 4\n"),
        ("theme: # later\n", "theme: light # later\n"),
        ("theme：深色\n", "theme: light\n"),
        ("theme:\n  - dark\ndisks: 4\n", "theme:\n  light\ndisks: 4\n"),
        ("{theme: dark, disks: 4}", "{theme: light, disks: 4}"),
        ("disks: [\ntheme: dark\n", "disks: [\ntheme: light\n"),
    ],
)
def test_saving_into_odd_files(tmp_path, before, after):
    path = tmp_path / "config.yaml"
    path.write_bytes(before.encode())
    save_setting(path, "theme", "light")
    assert path.read_bytes().decode() == after


def test_a_file_that_cannot_be_edited_safely_is_left_alone(tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text("{disks: 4}")
    with pytest.raises(HanoiError, match="edit that file yourself"):
        save_setting(path, "theme", "light")
    assert path.read_text() == "{disks: 4}"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
@pytest.mark.parametrize("mode", [0o600, 0o664])  # No umask gives a new file both of these.
def test_a_save_keeps_the_permissions(tmp_path, mode):
    path = tmp_path / "config.yaml"
    path.write_text("disks: 4\n")
    path.chmod(mode)
    save_setting(path, "disks", 5)
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("disks: 5\n", mode)


def test_a_failed_save_keeps_the_old_file(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "config.yaml"
    path.write_text("disks: 4\n")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(HanoiError, match="No space"):
        save_setting(path, "disks", 5)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["disks: 4\n"]


@pytest.mark.parametrize("speed", [0.0, 1e-7, 0.001, 1.5, 60000.0])
def test_written_speeds_read_back_here_and_in_plain_yaml(speed):
    assert KINDS["speed_ms"].read(as_yaml(speed)) == yaml.safe_load(as_yaml(speed)) == speed
