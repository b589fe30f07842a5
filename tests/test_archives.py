import io
import zipfile

import pytest

from game import archives
from game.archives import RefusedZip, Unpacker


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def scratch(tmp_path):
    (tmp_path / "scratch").mkdir()
    return tmp_path / "scratch"


@pytest.fixture
def unpack(tmp_path, scratch):
    def unpack(data):
        (tmp_path / "class.zip").write_bytes(data)
        entries = Unpacker(scratch).entries(tmp_path / "class.zip")
        return {"/".join(entry.name): entry for entry in entries}

    return unpack


def test_every_entry_stays_in_the_scratch_folder(unpack, scratch, tmp_path):
    entries = unpack(zipped({"../a.py": "a", "..\\b.py": "b", f"{tmp_path}/c.py": "c"}))
    assert sorted(entry.file.read_text() for entry in entries.values()) == ["a", "b", "c"]
    assert {entry.file.parent for entry in entries.values()} == {scratch}
    assert sorted(path.name for path in tmp_path.glob("*.py")) == []
    assert {"a.py", "b.py"} < entries.keys()


@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
def test_a_chinese_name_is_read_without_the_flag(unpack, encoding):
    name = "张三.py".encode(encoding)
    stand_in = "x" * len(name)
    assert list(unpack(zipped({stand_in: ""}).replace(stand_in.encode(), name))) == ["张三.py"]


def test_what_a_mac_adds_is_left_out(unpack):
    files = {"a.py": "", "__MACOSX/._a.py": "", ".DS_Store": ""}
    assert list(unpack(zipped(files))) == ["a.py"]


def test_an_inner_zip_is_a_folder_and_a_damaged_one_is_only_marked(unpack):
    entries = unpack(zipped({"ann.zip": zipped({"hw.py": "mine"}), "bob.zip": "no zip"}))
    assert entries["ann.zip/hw.py"].file.read_text() == "mine"
    assert entries["bob.zip"].refusal.reason == "damaged"


@pytest.mark.parametrize(
    ("limit", "reason"), [("MOST_BYTES", "too_large"), ("MOST_ENTRIES", "too_many")]
)
def test_a_zip_past_a_limit_is_refused_before_anything_is_unpacked(
    unpack, scratch, monkeypatch, limit, reason
):
    monkeypatch.setattr(archives, limit, 2)
    with pytest.raises(RefusedZip, match=reason):
        unpack(zipped({"a": "1", "b": "2", "c": "3"}))
    assert not list(scratch.iterdir())


def test_inner_zips_share_the_limit_of_the_outer_one(unpack, monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 15_000)
    inner = zipped({"zeros": bytes(10_000)})
    entries = unpack(zipped({"ann.zip": inner, "bob.zip": inner}))
    assert entries["ann.zip"].refusal is None
    assert entries["bob.zip"].refusal.reason == "too_large"
