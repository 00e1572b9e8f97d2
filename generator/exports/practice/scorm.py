"""The practice page as a SCORM 1.2 package."""

from pathlib import Path

from pcagen.checker.support.archive import zipped
from pcagen.checker.support.errors import InputError, printable
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.exports.practice.site import Slots, name_of, site
from pcagen.templates.environment import Wording

# SCORM 1.2 keeps 4,096 characters between visits. Within these limits the marks always fit.
MOST_PROBLEMS = 100
MOST_PARTS = 1000
# The schema's limit.
_LONGEST_TITLE = 200


def export(quiz: Quiz, runtime: Path | None) -> bytes:
    if not quiz.slots:
        raise InputError("A SCORM package needs a problem that it can mark.", "Add one, such as {cell: A}.")
    return package(quiz.problems, quiz.wording, quiz.title, runtime)


def package(slots: Slots, wording: Wording, title: str, runtime: Path | None) -> bytes:
    parts = sum(max(len(exercise.parts) for exercise in slot) for slot in slots)
    if len(slots) > MOST_PROBLEMS or parts > MOST_PARTS:
        raise InputError(
            f"A SCORM package holds at most {MOST_PROBLEMS} problems and {MOST_PARTS:,} parts.",
            "Make several packages.",
        )
    title = printable(" ".join(title.split())) or wording.table("practice/words.yaml")["title"]
    files = site(slots, wording, title, runtime, scorm=True)
    manifest = wording.render(
        "practice/imsmanifest.xml.j2",
        name=name_of(exercise for slot in slots for exercise in slot),
        title=title[:_LONGEST_TITLE],
        files=list(files),
    )
    return zipped({"imsmanifest.xml": manifest.encode(), **files})
