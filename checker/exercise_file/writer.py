"""Writes an exercise file as plain YAML, which any parser loads."""

import json
import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import field
from decimal import Decimal, localcontext
from fractions import Fraction

from pcagen.checker.changes import KINDS, Change
from pcagen.checker.model import (
    FORMAT,
    Choice,
    Exercise,
    ExerciseFile,
    OwnPart,
    Problem,
    is_decimal,
    printed_deviation,
)
from pcagen.checker.support import roots
from pcagen.checker.support.frozen import frozen
from pcagen.templates.phrases import ENGLISH

_PLAIN_WORD = re.compile(r"(?i)(?!(?:y|n|yes|no|on|off|true|false|null)$)[a-z][a-z0-9_-]*|[1-9][0-9]{0,14}")
_PLAIN_ITEM = r"[-+]?[\w(.][-+\w.*/()^ ]*+"
_PLAIN_ROW = rf"\[{_PLAIN_ITEM}(?:, {_PLAIN_ITEM})*+\]"
_PLAIN_MATHS = re.compile(rf"{_PLAIN_ITEM}|{_PLAIN_ROW}|\[{_PLAIN_ROW}(?:, {_PLAIN_ROW})*+\]")


@frozen
class Comments:
    """Plain text, which is written behind `#`."""

    header: str = ""
    # Above a step's answer, by (exercise id, step).
    steps: Mapping[tuple[str, str], str] = field(default_factory=dict)


def write_text(file: ExerciseFile, comments: Comments | None = None) -> str:
    comments = comments or Comments()
    lines = [*_comment(comments.header, ""), f"format: {FORMAT}"]
    if file.sheet:
        lines.append(f"sheet: {yaml_text(file.sheet)}")
    if file.language not in ("", ENGLISH):
        lines.append(f"language: {yaml_text(file.language)}")
    for key, mapping in (("options", file.options), ("students", file.students)):
        if mapping:
            # Inline, so that an id or an option that is spelt like a step is not taken for one.
            lines += [
                f"{key}: {{",
                *(f"  {yaml_text(name)}: {yaml_text(value)}," for name, value in mapping.items()),
                "  }",
            ]
    lines += [
        f"{key}: {yaml_text(value)}"
        for key, value in (("student", file.student), ("name", file.name))
        if value
    ]
    if any(exercise.problem is None for exercise in file.exercises):
        lines.append("graded: true")
    lines.append("exercises:")
    for position, exercise in enumerate(file.exercises):
        lines += [""] * bool(position) + [f"  - id: {yaml_text(exercise.id)}"]
        lines += ["    " + line for line in exercise_lines(exercise, comments)]
    return "\n".join(lines) + "\n"


def _comment(text: str, indent: str) -> list[str]:
    return [f"{indent}# {line}".rstrip() for line in text.strip().splitlines()]


def yaml_text(text: str) -> str:
    if _PLAIN_WORD.fullmatch(text):
        return text
    # The short escapes for a tab or a form feed would look like the start of a LaTeX command.
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    return '"' + "".join(char if char.isprintable() else f"\\U{ord(char):08x}" for char in escaped) + '"'


def _maths(text: str) -> str:
    return f" {text if _PLAIN_MATHS.fullmatch(text) else yaml_text(text)}" if text else ""


def number_text(value: Fraction, places: int | None = None) -> str:
    """A fraction, or with `places` a decimal if the value is one. Both read back exactly."""
    if value.denominator == 1:
        return str(value)
    if places is not None and is_decimal(value):
        with localcontext(prec=60):
            return f"{Decimal(value.numerator) / value.denominator:f}"
    return str(value)


def _numbers(value: object, places: int | None) -> str:
    if isinstance(value, tuple):
        return "[" + ", ".join(_numbers(item, places) for item in value) + "]"
    assert isinstance(value, Fraction)
    form = roots.is_irrational(value) and roots.root_form(float(value))
    if not form:
        return number_text(value, places)
    return f"{form.rational or ''}{'-' if form.sign < 0 else '+' * bool(form.rational)}sqrt({form.square})"


def own_part_lines(parts: Collection[OwnPart]) -> Iterator[str]:
    if parts:
        yield "extra:"
    for part in parts:
        solution = f", solution: {yaml_text(part.solution)}" if part.solution else ""
        yield f"  - {{markdown: {yaml_text(part.markdown)}, marks: {number_text(part.marks, 0)}{solution}}}"


def exercise_lines(exercise: Exercise, comments: Comments | None = None) -> Iterator[str]:
    for key, value in (("student", exercise.student), ("cell", exercise.cell), ("title", exercise.title)):
        if value:
            yield f"{key}: {yaml_text(value)}"
    if exercise.has_givens:
        yield "problem:"
        yield from ("  " + line for line in _problem(exercise.givens))
    if marks := {step: worth for step, worth in exercise.marks.items() if step not in exercise.extra}:
        yield "marks: {" + ", ".join(f"{step}: {number_text(marks[step], 0)}" for step in marks) + "}"
    yield from own_part_lines(exercise.extra.values())
    for key, steps in (("claims", exercise.claims), ("answer", exercise.answer)):
        if steps:
            yield f"{key}:"
        for step, text in steps.items():
            if key == "answer" and comments:
                yield from _comment(comments.steps.get((exercise.id, step), ""), "  ")
            yield f"  {step}:{_maths(text)}"


def _problem(problem: Problem) -> Iterator[str]:
    if problem.text:
        yield f"text: {yaml_text(problem.text)}"
    if problem.features:
        yield f"features: [{', '.join(map(yaml_text, problem.features))}]"
    matrix = "correlation" if problem.correlation else "covariance"
    spectrum = "singular_values" if problem.singular_values else "eigenvalues"
    for key in ("data", matrix, spectrum, "components", "mean", "std", "candidate", "point", "direction"):
        value = problem.change.before if problem.change and key == matrix else getattr(problem, key)
        if key == spectrum and problem.shows_deviations:
            # A student's file must not do the squaring that the sheet asks for.
            yield f"sdev: {_numbers(tuple(map(printed_deviation, problem.eigenvalues or ())), 0)}"
        elif value:
            yield f"{key}: {_numbers(value, 0 if key in ('mean', 'std') else problem.places)}"
    if problem.change:
        yield f"change: {_change(problem.change)}"
    if problem.samples:
        yield f"samples: {problem.samples}"
    if problem.data or problem.samples or problem.divisor != "n-1":
        yield f"divisor: {problem.divisor}"
    if problem.threshold is not None:
        yield f"threshold: {number_text(problem.threshold, 0)}"
    keep = None if problem.components else 1
    for key, default in (("standardize", False), ("unit", False), ("table", True), ("keep", keep)):
        if getattr(problem, key) != default:
            yield f"{key}: {str(getattr(problem, key)).lower()}"
    if problem.printed:
        yield f"printed: {problem.printed}"
    if problem.biplot:
        yield f"biplot: {_numbers(problem.biplot, 0)}"
    if problem.hints:
        yield f"hints: [{', '.join(problem.hints)}]"
    if problem.working:
        yield "working:"
        yield from (f"  {step}:{_maths(text)}" for step, text in problem.working)
    if problem.choices:
        # Inline, so that the list survives the loss of its indentation.
        yield from ("choices: [", *(f"  {_choice(choice)}," for choice in problem.choices), "  ]")


def _choice(choice: Choice) -> str:
    entries = {
        "rule": choice.rule,
        "about": choice.about and f"[{', '.join(map(yaml_text, choice.about))}]",
        "options": f"[{', '.join(map(yaml_text, choice.options))}]",
        "seal": choice.seal and json.dumps(choice.seal),
    }
    return "{" + ", ".join(f"{key}: {value}" for key, value in entries.items() if value) + "}"


def _change(change: Change) -> str:
    values = {
        **vars(change),
        "by": change.by and _numbers(change.by if change.by[1:] else change.by[0], None),
    }
    return "{" + ", ".join(f"{key}: {values[key]}" for key in ("kind", *KINDS[change.kind])) + "}"
