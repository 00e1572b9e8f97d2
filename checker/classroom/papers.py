"""Marks papers from what their markers entered. A part waits until it is entered, and while they disagree."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import PurePosixPath

from pcagen.checker.classroom.attempts import graded
from pcagen.checker.classroom.key import Key, Sheet, worth
from pcagen.checker.classroom.marking import Part, Regrade, Result, Rules
from pcagen.checker.classroom.notes import Note, note
from pcagen.checker.classroom.paper_files import Paper
from pcagen.checker.classroom.people import Directory, Person, plain_id
from pcagen.checker.classroom.spreadsheets import shown
from pcagen.checker.classroom.submissions import Submission
from pcagen.checker.model import Exercise, ExerciseFile
from pcagen.checker.questions import is_by_hand


def by_student(
    papers: Sequence[Paper], people: Sequence[Person], key: Key, same_as: Mapping[str, str]
) -> dict[Person, list[Paper]]:
    """Whoever is not among `people` is known only by what a marker typed."""
    known, newcomers = Directory(people), Directory(())
    owned: dict[Person, list[Paper]] = defaultdict(list)
    for paper in papers:
        who = paper.owner if key.audience == "roster" else same_as.get(paper.student, paper.student)
        person = known.find(who) or newcomers.find(who)
        if person is None:
            person = Person(who, "" if any(map(str.isdigit, plain_id(who))) else who)
            newcomers.add(person)
        owned[person].append(paper)
    return owned


def mark_papers(
    person: Person, papers: Sequence[Paper], key: Key, rules: Rules, has_gradebook: bool
) -> Result:
    sheet, notes = key.sheets[papers[0].owner], [*person.notes]
    if person.submissions:
        notes.append(note("paper-and-file", files=", ".join(one.name for one in person.submissions)))
    elif has_gradebook and not person.is_in_gradebook:
        notes.append(note("not-in-gradebook"))
    source = Submission(
        PurePosixPath(papers[0].path.as_posix()), None, None, ExerciseFile((), sheet=key.label)
    )
    if len({paper.owner for paper in papers}) > 1:
        notes.append(
            note("versions-clash", entered=", ".join(f"{one.owner} ({one.marker})" for one in papers))
        )
        return Result(person, None, source, (), tuple(notes), worth(sheet))
    blank = Result(person, sheet, source, (), (), worth(sheet))
    # Each marker's word is tried on top of the others', since two ways to type one value are no clash.
    views = [
        _entered(blank, sheet, [*papers, paper], rules)
        for paper in (papers if _overlap(papers) else papers[:1])
    ]
    result, clashes = views[0], _clashes(sheet, papers, views)
    by_hand = {
        part: Regrade(None, one.note) if part in clashes else one for part, one in result.regrades.items()
    }
    return replace(
        result,
        notes=(*notes, *clashes.values()),
        regrades={part: one for part, one in by_hand.items() if one.marks is not None or one.note},
        undecided=result.undecided.union(clashes),
    )


def _overlap(papers: Sequence[Paper]) -> bool:
    parts = [part for paper in papers for part in {*paper.answers, *paper.by_hand}]
    return len(set(parts)) < len(parts)


def _entered(blank: Result, sheet: Sheet, papers: Sequence[Paper], rules: Rules) -> Result:
    """A later paper's word on a part takes the place of an earlier one's. All their notes are kept."""
    answers: dict[Part, str] = {}
    marks: dict[Part, Fraction | None] = {}
    notes: dict[Part, dict[str, None]] = defaultdict(dict)
    for paper in papers:
        answers |= paper.answers
        marks |= dict.fromkeys(paper.answers)
        for part, one in paper.by_hand.items():
            notes[part][one.note] = None
            marks[part] = marks.get(part) if one.marks is None else one.marks
    written = [
        Exercise(None, answer={step: text for (id, step), text in answers.items() if id == task.exercise.id})
        for task in sheet
    ]
    parts = {(task.exercise.id, step) for task in sheet for step in task.exercise.marks}
    reports = graded(sheet, written, rules.follow_credit)
    # The marker typed it, so the student must not pay for what cannot be read.
    unread = {
        (report.exercise.id, step)
        for report in reports
        for step, verdict in report.answer.items()
        if verdict.status == "unreadable"
    }
    return replace(
        blank,
        reports=reports,
        regrades={part: Regrade(marks[part], " ".join(filter(None, notes[part]))) for part in notes},
        undecided=frozenset(part for part in parts - answers.keys() | unread if not is_by_hand(part[1])),
    )


def _clashes(sheet: Sheet, papers: Sequence[Paper], views: Sequence[Result]) -> dict[Part, Note]:
    clashes = {}
    for exercise in (task.exercise for task in sheet):
        for step, letter in exercise.letters.items():
            earned = [view.so_far.get((exercise.id, step)) for view in views]
            if len(set(earned)) > 1:
                said = ", ".join(
                    f"{shown(marks)} ({paper.marker})"
                    for marks, paper in zip(earned, papers, strict=True)
                    if any(id == exercise.id for id, _ in (*paper.answers, *paper.by_hand))
                )
                clashes[exercise.id, step] = note(
                    "markers-clash", problem=exercise.id, letter=letter, marks=said
                )
    return clashes
