"""Reads an exercise file: answers, a key, a bank problem or a problem to audit."""

import re
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

from pcagen.checker.exercise_file import problem_reader
from pcagen.checker.exercise_file.language import language_of
from pcagen.checker.exercise_file.tree import Node, Part, compose
from pcagen.checker.exercise_file.untidy import Keys, Tidied, tidy
from pcagen.checker.grading.entries import is_blank
from pcagen.checker.model import FORMAT, PAPER_MARKS, Exercise, ExerciseFile, OwnPart, Problem
from pcagen.checker.questions import by_hand, find_question, is_by_hand, question_named
from pcagen.checker.support import files, limits
from pcagen.checker.support.errors import InputError, quoted
from pcagen.checker.support.names import canonical
from pcagen.checker.support.wording import in_language, say

_FORMATS = tuple(str(number) for number in range(1, FORMAT + 1))
_FILE_KEYS = ("format", "sheet", "language", "options", "students", "student", "name", "graded", "exercises")
_EXERCISE_KEYS = ("id", "cell", "title", "student", "problem", "marks", "extra", "claims", "answer")
_OWN_PART_KEYS = ("markdown", "marks", "solution")
_ALL_KEYS = tuple(dict.fromkeys(_FILE_KEYS + _EXERCISE_KEYS))
_KEYS = Keys(_FILE_KEYS, _EXERCISE_KEYS, problem_reader.KEYS)
_USUAL_MARKS = {str(marks): Fraction(marks) for marks in range(11)}
# These givens are also words that head a part of a message.
_HEADINGS = ("data", "table", "text", "working")


def read_file(path: Path, untidy: bool = False) -> ExerciseFile:
    data = files.read_bytes(path, limits.KEY_BYTES)
    if len(data) > limits.FILE_BYTES and not files.starts_like_a_key(data):
        raise files.too_large(limits.FILE_BYTES, str(path))
    return read_bytes(data, str(path), untidy=untidy)


def read_bytes(data: bytes, source: str, submission: bool = False, untidy: bool = False) -> ExerciseFile:
    return read_text(files.decode(data, source), source, submission, untidy)


def read_text(text: str, source: str, submission: bool = False, untidy: bool = False) -> ExerciseFile:
    """In a `submission` only the answers count, and one slip must not lose them all.

    Its marks and claims are skipped, a bad problem is None, and a misspelt step is kept under its own name.
    A submission is `untidy` too: what is no part of the file is passed over. Only a caller that shows
    `passed_over` may ask for that.
    """
    language = language_of(text, source, lenient=submission)
    with in_language(language):
        return replace(_file(text, source, submission, untidy), language=language)


def _file(text: str, source: str, submission: bool, untidy: bool) -> ExerciseFile:
    tidied, passed_over, unheaded = tidy(text, _KEYS) if untidy or submission else Tidied(text, ())
    root = compose(tidied, source, _ALL_KEYS)
    if unheaded:
        root = root._replace(value=root.entries("file") | {"exercises": compose(unheaded, source, _ALL_KEYS)})
    if passed_over:
        _check_passed_over(root, passed_over, submission)
    if not root.value:
        entry = "only_comments" if "#" in text else "empty"
        raise InputError.worded(f"checker/exercise_file.{entry}", source)
    _check_format(root)
    top = _entries(root, "file", _ALL_KEYS)
    graded = submission or ("graded" in top and problem_reader.read_flag(top["graded"], "graded"))
    if "exercises" in top:
        if stray := [key for key in top if key not in _FILE_KEYS]:
            raise top[stray[0]].error("outside_exercises", name=stray[0])
        listed = top["exercises"]
        if not isinstance(listed.value, list) or not listed.value:
            raise listed.error("exercises_not_listed")
        nodes = [(node, _entries(node, "exercise", _EXERCISE_KEYS)) for node in listed.value]
    else:
        nodes = [(root, {key: node for key, node in top.items() if key != "student"})]
    exercises: dict[tuple[str, str], Exercise] = {}
    for position, (node, entries) in enumerate(nodes, 1):
        exercise = _exercise(node, entries, str(position), graded, submission)
        if exercises.setdefault((exercise.student, exercise.id), exercise) is not exercise:
            raise node.error("repeated_id", id=quoted(exercise.id))
    return ExerciseFile(
        tuple(exercises.values()),
        _text(top, "student"),
        _text(top, "name"),
        _texts(top, "students"),
        _texts(top, "options"),
        passed_over=passed_over,
        sheet=_text(top, "sheet"),
    )


def read_exercise(node: Node) -> Exercise:
    return _exercise(node, _entries(node, "exercise", _EXERCISE_KEYS), "1", graded=False, submission=False)


def _check_passed_over(root: Node, passed_over: tuple[tuple[int, str], ...], submission: bool) -> None:
    """A message alone is no exercise file, and a given that has lost its colon would change the verdicts."""
    if root.entries("file").keys().isdisjoint(("exercises", "problem", "answer", "claims")):
        line, text = passed_over[0]
        is_web_page = text.lower().startswith("<!doctype html")
        raise Node("", root.source, line).error("web_page" if is_web_page else "only_words")
    for line, text in () if submission else passed_over:
        found = re.fullmatch(r"(\w+)(?: ?=.*| \S+)?", text)
        if found and canonical(found[1]) in problem_reader.KEYS and canonical(found[1]) not in _HEADINGS:
            raise Node("", root.source, line).error("no_colon", name=canonical(found[1]))


def _check_format(root: Node) -> None:
    """Before anything else, since a newer format may have keys that are unknown here."""
    entries = root.entries("file")
    if "exercises" not in entries and {"problems", "seed"} <= entries.keys():
        raise InputError.worded("checker/exercise_file.plan", root.source)
    if PAPER_MARKS in entries:
        remedy = (
            "A marker's file goes after --paper, with the key.yaml after --key. It is never a submission."
        )
        raise InputError("This is a file of the marking page.", remedy, root.source)
    if "format" in entries and (found := entries["format"].text("format")) not in _FORMATS:
        newer = found.isdecimal() and found.strip("0")
        entry = "newer_format" if newer else "unknown_format"
        raise entries["format"].error(entry, found=quoted(found), format=FORMAT)


def _entries(node: Node, part: Part, known: tuple[str, ...]) -> dict[str, Node]:
    for name, entry in node.entries(part).items():
        if find_question(name) or name in problem_reader.KEYS:
            raise entry.error("loose_step" if find_question(name) else "loose_given", name=name)
    return node.entries(part, known)


def _text(entries: Mapping[str, Node], key: str) -> str:
    return entries[key].text(key).strip() if key in entries else ""


def _texts(entries: Mapping[str, Node], key: str) -> dict[str, str]:
    """The keys are ids, which keep their own spelling."""
    if key not in entries or not entries[key].value:
        return {}
    node = entries[key]
    if not isinstance(node.value, dict):
        raise node.error("damaged_record", name=key)
    return {name: item.text(name) for name, item in node.value.items()}


def _exercise(
    node: Node, entries: Mapping[str, Node], position: str, graded: bool, submission: bool
) -> Exercise:
    problem = None
    if "problem" in entries:
        try:
            problem = problem_reader.read_problem(entries["problem"])
        except InputError:
            if not submission or _holds_answers(entries["problem"]):
                raise
    claims = {} if submission else _steps(entries, "claims")
    marks = {} if submission else _steps(entries, "marks")
    answer = _steps(entries, "answer", checked=not submission)
    extra = _own_parts(entries["extra"]) if "extra" in entries and not submission else {}
    if "problem" not in entries and not graded:
        if claims or not (extra or marks) or not all(map(is_by_hand, (*marks, *answer))):
            raise node.error("no_problem")
        problem = Problem()
    for name in marks.keys() & extra.keys():
        raise marks[name].error("marks_twice", name=name)
    return Exercise(
        problem,
        id=_text(entries, "id") or position,
        cell=_text(entries, "cell"),
        title=_text(entries, "title"),
        student=_text(entries, "student"),
        marks={name: _marks(item, name) for name, item in marks.items()},
        claims={name: item.maths() for name, item in claims.items() if not is_blank(item.maths())},
        answer={name: item.maths() for name, item in answer.items()},
        extra=extra,
    )


def _own_parts(node: Node) -> dict[str, OwnPart]:
    if not isinstance(node.value, list) or len(node.value) > by_hand.MOST:
        raise node.error("extra_not_listed", limit=by_hand.MOST)
    parts = {}
    for position, item in enumerate(node.value, 1):
        entries, name = item.entries("block", _OWN_PART_KEYS, "extra"), by_hand.name_of(position)
        if not _text(entries, "markdown"):
            raise item.error("no_markdown")
        marks = _marks(entries["marks"], name) if "marks" in entries else Fraction(1)
        parts[name] = OwnPart(_text(entries, "markdown"), marks, _text(entries, "solution"))
    return parts


def _holds_answers(problem: Node) -> bool:
    """Steps end up under the problem when the line "answer:" is deleted."""
    names = set(map(canonical, problem.value if isinstance(problem.value, dict) else ()))
    return any(find_question(name) and ("data" in names or name not in problem_reader.KEYS) for name in names)


def _steps(entries: Mapping[str, Node], key: str, checked: bool = True) -> dict[str, Node]:
    steps = entries[key].entries("block", name=key) if key in entries else {}
    for name, item in steps.items() if checked else ():
        if not find_question(name):
            question_named(name, str(item.place))
    return steps


def _marks(node: Node, name: str) -> Fraction:
    text = node.maths()
    if text in _USUAL_MARKS:
        return _USUAL_MARKS[text]
    marks = problem_reader.read_number(node, say("checker/exercise_file.marks_of_step", step=name))
    if not 0 <= marks <= limits.MARKS:
        raise node.error("bad_marks", name=name, text=quoted(text), limit=limits.MARKS)
    return marks
