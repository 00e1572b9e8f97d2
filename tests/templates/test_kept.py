"""What is kept between runs."""

import os
import tempfile

import pytest

from pcagen.templates.kept import kept


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def test_it_is_made_once_for_each_name():
    assert [
        kept(name, lambda made=made: made) for name, made in zip("aab", (b"1", b"2", b"3"), strict=True)
    ] == [b"1", b"1", b"3"]


def test_an_empty_file_is_replaced(tmp_path):
    kept("a", lambda: b"1")
    (file,) = tmp_path.rglob("pcagen-a")
    file.write_bytes(b"")
    assert kept("a", lambda: b"2") == file.read_bytes() == b"2"


@pytest.mark.skipif(os.name == "nt", reason="Windows gives each user a temporary folder")
def test_it_is_made_each_time_where_nothing_can_be_kept(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    assert [kept("a", lambda: b"1"), kept("a", lambda: b"2")] == [b"1", b"2"]
