"""--force destroys only what is still as it was written."""

import os
import shutil
import stat
import sys
from pathlib import Path

import pytest

from pcagen.checker.support.output import staged, write_file

OWN = "problem:\n  data: [[1, 2], [2, 4], [3, 7]]\nanswer: {mean: '[2, 13/3]'}\n"
# A command, what makes its output differ, and one of its files.
COMMANDS = [
    ("sheet --bank tie --format md --out out", "--title Other", "out/student/sheet.md"),
    ("solve own.yaml --format md --out out", "--title Other", "out/solutions.md"),
    ("solve own.yaml --out one.html", "--title Other", "one.html"),
    ("export moodle --bank tie --out quiz.xml", "--title Other", "quiz.xml"),
    ("practice --bank tie --out out", "--title Other", "out/index.html"),
    ("design --pc1 1,2 --out mine.yaml", "--rows 6", "mine.yaml"),
]


def backups():
    return [
        path
        for path in Path().rglob("*")
        if "backup" in str(path) and path.is_file() and path.stem[:3] != "key"
    ]


@pytest.mark.parametrize(("command", "change", "file"), COMMANDS)
def test_every_command_replaces_its_own_file_and_keeps_a_changed_one(pcagen, command, change, file):
    Path("own.yaml").write_text(OWN)
    pcagen(*command.split())
    first = Path(file).read_bytes()
    assert "kept" not in pcagen(*command.split(), *change.split(), "--force").stderr
    assert (Path(file).read_bytes() != first, backups()) == (True, [])

    Path(file).write_bytes(first + b"mine")
    said = pcagen(*command.split(), "--force").stderr
    (kept,) = backups()
    assert kept.read_bytes() == first + b"mine"
    assert f"kept as {kept}" in said
    assert "student" not in kept.parts[:2]


def test_a_change_is_seen_even_if_the_time_is_put_back(tmp_path):
    path = tmp_path / "a.txt"
    write_file(path, "first")
    before = path.stat()
    path.write_text("mine!")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    write_file(path, "second", force=True)
    assert (tmp_path / "a-backup.txt").read_text() == "mine!"


def test_files_of_unknown_origin_are_kept_unless_they_are_written_again_alike(tmp_path):
    """Release 0.1 left no seal, and a copy may lose it. No backup replaces an earlier one."""
    for attic in ("backup", "backup-2"):
        for name in ("same", "other", "stale"):
            (tmp_path / name).write_text(attic)
        with staged(tmp_path, force=True, replaces=[tmp_path / "stale"]) as stage:
            stage.write("same", attic)
            stage.write("other", "new")
        assert "1 other file" in stage.notes[0]
    kept = {path.relative_to(tmp_path).as_posix(): path.read_text() for path in tmp_path.glob("*/*")}
    assert kept == {
        f"{attic}/{name}": attic for attic in ("backup", "backup-2") for name in ("other", "stale")
    }


def test_a_copy_that_keeps_its_times_is_still_known(tmp_path):
    write_file(tmp_path / "a/file", "first")
    shutil.copytree(tmp_path / "a", tmp_path / "b")
    assert write_file(tmp_path / "b/file", "second", force=True) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no mode bits to read back")
def test_the_staging_folder_is_as_open_as_any_other(tmp_path):
    """On Windows, Python turns the mode 0o700 into an owner-only access list, which files inherit."""
    umask = os.umask(0o002)
    try:
        with staged(tmp_path / "out") as stage:
            modes = {stat.S_IMODE(one.stat().st_mode) & 0o777 for one in (stage.folder, stage.folder.parent)}
    finally:
        os.umask(umask)
    assert modes == {0o775}
