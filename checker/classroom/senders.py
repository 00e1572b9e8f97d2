"""Who sent a file, from the name that an LMS gives it in a zip of all submissions."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import PurePosixPath
from typing import Literal

from pcagen.checker.classroom.uploads import Upload
from pcagen.checker.support import files
from pcagen.checker.support.errors import InputError
from pcagen.checker.support.frozen import frozen

Lms = Literal["Moodle", "Canvas", "Blackboard", "Brightspace", "Gradescope"]

# A folder, or the start of a file's name. Before Moodle 4.1 the folder has a last underscore.
_MOODLE = re.compile(
    r"(?P<name>.*?)_(?P<id>[0-9]{1,18})_assignsubmission_(?P<plugin>[a-z]+)(?:_(?P<file>.*))?"
)
_CANVAS_FILE = r"_(?:(?P<serial>[0-9]{1,18})_(?P<file>.+)|(?:text|link)\.html)"
_CANVAS_ANONYMOUS = re.compile(r"(?P<name>)(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]+)" + _CANVAS_FILE)
_CANVAS = re.compile(r"(?P<name>[^A-Z\s]*?)(?P<late>_LATE|_late)?_(?P<id>[0-9]{1,18})" + _CANVAS_FILE)
# The assignment and the user name, "attempt" in the site's language, the time, and a file or the receipt.
_BLACKBOARD = re.compile(
    r"(?P<who>.+?)_(?P<word>[^\W\d_]+)_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:_(?P<file>.+)|\.txt)"
)
_RECEIPT = re.compile(r"[^:\n]{1,20}: *(?P<name>.*) \((?P<id>[^()\n]+)\)\s")
# A folder, or the start of a file's name: 123-456 - Ann Lee - Sep 24, 2024 926 PM.
_BRIGHTSPACE = re.compile(
    r"(?P<id>[0-9]{1,18})-[0-9]{1,18} - (?P<name>.{1,200}?) ?- "
    r"(?P<time>(?:(?! - ).){0,20}?\b20[0-9]{2}\b.{0,8}? [0-9]{1,2}[^0-9]{0,3}[0-9]{2}(?:\s?[AaPp][Mm])?)"
    r"(?: - (?P<file>.+))?"
)
_BRIGHTSPACE_TIMES = ("%b %d %Y %I%M %p", "%d %B %Y %I%M %p", "%d %b %Y %H%M", "%d %B %Y %H%M")
_FEEDBACK = "feedback.txt"


@frozen
class Sender:
    lms: Lms
    # Moodle's participant number, Canvas's or Brightspace's user id, or Blackboard's user name.
    id: str
    # As the LMS mangles it. Empty under anonymous marking.
    name: str
    # What the student called the file. Empty for text that was typed into the LMS's editor.
    file: str
    # The name under which the LMS takes feedback back, if it does.
    reply: str = ""
    late: bool = False
    # Canvas numbers files as they arrive.
    serial: int = 0
    # Only Moodle's zip keeps the time of each file. Blackboard and Brightspace put it in the name.
    time: datetime | None = None
    # A user name or a student number that the file's name holds.
    alias: str = ""


def senders_of(uploads: Sequence[Upload], is_known: Callable[[Sender], bool]) -> list[Sender | None]:
    """`is_known` says whether the roster or the gradebook has a sender."""
    receipts = dict(filter(None, map(_receipt, uploads)))
    readings = [
        [*filter(None, (_moodle(one), _blackboard(one, receipts), _brightspace(one), _canvas(one.path.name)))]
        for one in uploads
    ]
    # A student can give a file a name in another LMS's style, so the LMS that explains most names wins.
    votes = Counter(one.lms for own in readings for one in own)
    senders = [max(own, key=lambda one: votes[one.lms], default=None) for own in readings]
    downloads, reused = _canvas_downloads(uploads, senders), _reused_canvas_ids(senders)
    anonymous = _moodle_stand_ins(senders)

    def believed(upload: Upload, sender: Sender | None) -> Sender | None:
        if sender is None:
            return None
        if _may_be_a_lookalike(sender):
            is_vouched_for = upload.path.parent in downloads or is_known(sender)
            return sender if is_vouched_for and sender.id not in reused else None
        return replace(sender, name="") if sender.name in anonymous else sender

    return list(map(believed, uploads, senders))


def _moodle(upload: Upload) -> Sender | None:
    path = upload.path
    # From the outside in, since a student chooses the innermost names.
    for part in path.parts:
        if found := _MOODLE.fullmatch(part):
            flat = bool(found["file"])
            reply = part[: found.start("file")] + _FEEDBACK if flat else f"{part}/{_FEEDBACK}"
            if found["plugin"] == "onlinetext" and path.suffix == ".html":
                return Sender("Moodle", found["id"], found["name"], "", reply)
            file = found["file"] if part == path.name and flat else path.name
            return Sender("Moodle", found["id"], found["name"], file, reply, time=upload.modified)
    return None


def _moodle_stand_ins(senders: Sequence[Sender | None]) -> set[str]:
    """Under anonymous marking everybody is called Participant, in the language of the site."""
    names = {sender.id: sender.name for sender in senders if sender and sender.lms == "Moodle"}
    shared = set(names.values())
    return {"Participant"} | (shared if len(shared) == 1 and len(names) > 2 else set())


def _canvas(name: str) -> Sender | None:
    found = _CANVAS_ANONYMOUS.fullmatch(name) or _CANVAS.fullmatch(name)
    if not found:
        return None
    # Canvas takes feedback only as a reply to a file, which it knows by the numbers in the name.
    reply = name[: found.start("file")] + _FEEDBACK if found["file"] else ""
    serial = int(found["serial"] or 0)
    return Sender(
        "Canvas", found["id"], found["name"], found["file"] or "", reply, bool(found["late"]), serial
    )


def _may_be_a_lookalike(sender: Sender) -> bool:
    """People also call their files hw_3_1001_a.yaml. Only Canvas writes LATE, anon or text.html."""
    return sender.lms == "Canvas" and bool(sender.name and sender.file) and "_LATE_" not in sender.reply


def _canvas_downloads(uploads: Sequence[Upload], senders: Sequence[Sender | None]) -> set[PurePosixPath]:
    """The folders in which most files are named in Canvas's form, and for more than one person."""
    names: dict[PurePosixPath, list[str]] = defaultdict(list)
    for upload, sender in zip(uploads, senders, strict=True):
        if sender and sender.lms == "Canvas":
            names[upload.path.parent].append(sender.name)
    sizes = Counter(upload.path.parent for upload in uploads)
    return {
        folder
        for folder, own in names.items()
        if 2 * len(own) > sizes[folder] and (len(set(own)) > 1 or len(uploads) == 1)
    }


def _reused_canvas_ids(senders: Sequence[Sender | None]) -> set[str]:
    """In ann_2026_10_hw.yaml and bob_2026_10_hw.yaml, 2026 is no user id: Canvas never reuses a number."""
    names, used = defaultdict(set), defaultdict(set)
    for sender in senders:
        if sender and sender.lms == "Canvas":
            names[sender.id].add(sender.name)
            used[sender.id, sender.serial].add(sender.file)
    return {id for (id, _), own in used.items() if len(own) > 1 or len(names[id]) > 1}


def _receipt(upload: Upload) -> tuple[str, tuple[str, str]] | None:
    """Blackboard writes a text file for each attempt, which starts "Name: Ann Lee (alee)"."""
    found = _BLACKBOARD.fullmatch(upload.path.name)
    if found and not found["file"] and not upload.refusal:
        with suppress(InputError):
            line = _RECEIPT.match(files.decode(upload.content(), "")[:1000])
            if line and found["who"].casefold().endswith(f"_{line['id']}".casefold()):
                return found["who"], (line["id"], line["name"])
    return None


def _blackboard(upload: Upload, receipts: dict[str, tuple[str, str]]) -> Sender | None:
    found = _BLACKBOARD.fullmatch(upload.path.name)
    if not found or not (found["who"] in receipts or (found["word"] == "attempt" and "_" in found["who"])):
        return None
    # Both a title and a user name may hold underscores, so only a receipt says where one ends.
    id, name = receipts.get(found["who"], (found["who"], ""))
    alias = id if found["who"] in receipts else id.rpartition("_")[2]
    time = _time(found["time"], ["%Y-%m-%d-%H-%M-%S"])
    return Sender("Blackboard", id, name, found["file"] or "", time=time, alias=alias)


def _brightspace(upload: Upload) -> Sender | None:
    found = next(filter(None, map(_BRIGHTSPACE.fullmatch, upload.path.parts)), None)
    if not found:
        return None
    # Some sites put the user name or the student number before the name.
    first, _, rest = found["name"].partition(" ")
    alias, name = (first, rest.lstrip("- ")) if re.search("[0-9]", first) else ("", found["name"])
    # Without the zero, 120 AM would be read as twelve o'clock.
    clock = re.sub(r"\b(?=[0-9]{3}\b)", "0", re.sub(r"[,.:_]", "", found["time"]))
    file = found["file"] if found["file"] and found[0] == upload.path.name else upload.path.name
    return Sender("Brightspace", found["id"], name, file, time=_time(clock, _BRIGHTSPACE_TIMES), alias=alias)


def brightspace_indexes(uploads: Sequence[Upload]) -> set[PurePosixPath]:
    """Where Brightspace puts its table of contents: beside the files or folders that it has named."""
    places = {place for one in uploads for place in (one.path, one.path.parent)}
    return {place.with_name("index.html") for place in places if _BRIGHTSPACE.fullmatch(place.name)}


def _time(text: str, patterns: Sequence[str]) -> datetime | None:
    for pattern in patterns:
        with suppress(ValueError):
            return datetime.strptime(text, pattern)
    return None
