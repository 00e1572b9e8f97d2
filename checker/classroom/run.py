"""pcacheck --key, from the paths to the files."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from fractions import Fraction
from pathlib import Path

import click

from pcagen.checker import printout
from pcagen.checker.classroom import belonging, overrides
from pcagen.checker.classroom.accounts import on_record
from pcagen.checker.classroom.earlier_marks import EarlierMarks, marks_among
from pcagen.checker.classroom.gradebook import Gradebook, read_gradebook
from pcagen.checker.classroom.key import Key, open_key
from pcagen.checker.classroom.marking import Result, Rules, mark
from pcagen.checker.classroom.outputs import write_gradebook, write_marks
from pcagen.checker.classroom.override_labels import refuse_labelled_otherwise, refuse_unlabelled_of_another
from pcagen.checker.classroom.owners import find_owners
from pcagen.checker.classroom.paper_files import paper_files, read_papers, refuse_as_submissions
from pcagen.checker.classroom.papers import by_student, mark_papers
from pcagen.checker.classroom.spreadsheets import shown
from pcagen.checker.classroom.submissions import read_submissions
from pcagen.checker.classroom.texts import Texts
from pcagen.checker.classroom.uploads import find_uploads
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.notation.spreadsheet_numbers import marks_in
from pcagen.checker.support.command import progress
from pcagen.checker.support.errors import InputError, printable, quoted
from pcagen.checker.support.frozen import frozen
from pcagen.checker.support.output import staged
from pcagen.checker.support.wording import in_language
from pcagen.checker.support.workers import in_parallel

_OVERRIDES = ("overrides.csv", "overrides.xlsx", "overrides.ods")
_CORRECT = Verdict("correct")


@frozen
class Options:
    key: Path
    paper: Sequence[Path] = ()
    out: Path | None = None
    gradebook: Path | None = None
    column: str | None = None
    overrides: Path | None = None
    follow_credit: str | None = None
    due: datetime | None = None
    show_answers: bool = False
    trust_key: bool = False
    force: bool = False

    @property
    def override_files(self) -> list[Path]:
        """Those in --out always count, so that no rerun can forget them."""
        kept = [self.out / name for name in _OVERRIDES if (self.out / name).exists()] if self.out else []
        return list({path.resolve(): path for path in (*kept, *filter(None, [self.overrides]))}.values())

    @property
    def stray_overrides(self) -> list[Path]:
        """A spreadsheet or a browser may have saved the regrades as "overrides (1).csv"."""
        used = {path.resolve() for path in self.override_files}
        alike = self.out.glob("[!.~]*verrides*") if self.out else ()
        return sorted(path for path in alike if path.resolve() not in used)

    @property
    def own_files(self) -> list[Path]:
        earlier = EarlierMarks(self.out).files if self.out else []
        return [
            *filter(None, (self.key, self.out, self.gradebook)),
            *self.override_files,
            *self.paper,
            *earlier,
        ]


def run(paths: Sequence[Path], options: Options, as_json: bool) -> int:
    """Returns the exit code."""
    if options.column and not options.gradebook:
        raise InputError("--column names a column of the gradebook.", "Add --gradebook FILE.")
    if options.out is None:
        if options.gradebook:
            raise InputError("The filled gradebook needs a folder to go in.", "Add --out DIR.")
        return _show(paths, options, as_json)
    gradebook = read_gradebook(options.gradebook, options.column or "") if options.gradebook else None
    inputs = [*paths, *options.paper, *filter(None, (options.key, options.gradebook, options.overrides))]
    earlier = EarlierMarks(options.out)
    with staged(options.out, options.force, earlier.files, inputs) as stage:
        key, results, is_new_sheet = _marked(paths, options, gradebook)
        texts = Texts(key)
        write_marks(stage, results, texts, options.show_answers)
        filling = write_gradebook(stage, results, gradebook) if gradebook else None
        regraded = {shown(one.person.id) for one in results if one.is_overridden}
        dropped = set() if is_new_sheet else earlier.regraded - regraded
        if not options.override_files or _is_left_over(
            options.out / _OVERRIDES[0], key, is_new_sheet, inputs
        ):
            stage.write(_OVERRIDES[0], overrides.starter(results, key.label))
    unused = [
        f"{path} is not applied. Name it overrides.csv, or give it with --overrides."
        for path in options.stray_overrides
    ]
    for line in (*stage.notes, *unused):
        click.echo(f"Note: {printable(line)}", err=True)
    summary = texts.summary(
        results,
        out=options.out,
        files=stage.names,
        filling=filling,
        overrides=options.override_files,
        dropped=len(dropped),
    )
    click.echo(_json(results) if as_json else summary.rstrip())
    return 0


def _show(paths: Sequence[Path], options: Options, as_json: bool) -> int:
    """Without --out: one student's feedback, or a line for each of several."""
    key, results, _ = _marked(paths, options, None)
    results, texts = [result for result in results if result.submission], Texts(key)
    if len(results) > 1:
        click.echo(_json(results) if as_json else texts.summary(results, out=None).rstrip())
        return 0
    (result,) = results
    doubts = [texts.for_teacher(one) for one in result.doubts]
    if result.score is None and not result.waiting:
        assert result.submission
        raise InputError("It cannot be marked.", " ".join(doubts), str(result.submission.path))
    click.echo(_json(results) if as_json else texts.feedback(result, options.show_answers).rstrip())
    for doubt in doubts:
        click.echo(f"Note: {doubt}", err=True)
    return printout.exit_code(result.reports)


def _is_left_over(path: Path, key: Key, is_new_sheet: bool, inputs: Sequence[Path]) -> bool:
    """It is another sheet's starter file, and nothing was typed into it."""
    if not path.exists() or path.resolve() in [one.resolve() for one in inputs]:
        return False
    file = overrides.read_overrides(path)
    return not file.rows and (file.code not in key.codes if file.code else is_new_sheet)


def _marked(
    paths: Sequence[Path], options: Options, gradebook: Gradebook | None
) -> tuple[Key, list[Result], bool]:
    """The last value says whether --out holds the marks of another sheet."""
    rules = Rules(_follow_credit(options.follow_credit), options.due, options.trust_key)
    regrades = [overrides.read_overrides(path) for path in options.override_files]
    rows = [row for file in regrades for row in file.rows]
    refuse_as_submissions(paths)
    with ExitStack() as open_zips:
        uploads = find_uploads(paths, [*options.own_files, *marks_among(paths)], open_zips)
        key = open_key(options.key)
        with in_language(key.language):
            submissions = read_submissions(uploads, on_record(key, gradebook), key.problems)
    papers = read_papers(paper_files(options.paper), key)
    if not (submissions or papers):
        place = str((*paths, *options.paper)[0])
        raise InputError("There is no submission here.", "Name the students' files.", place)
    refuse_labelled_otherwise(regrades, key)
    same_as = overrides.same_as(rows)
    on_paper = {paper.student for paper in papers}
    of_files = {row: student for row, student in same_as.items() if row not in on_paper}
    people = find_owners(submissions, key, gradebook, of_files)
    owned = by_student(papers, people, key, same_as)
    people = [*dict.fromkeys((*people, *owned))]

    def marked(at: int) -> Result:
        one = people[at]
        # A broken key stops the run even if this student has sent nothing.
        for task in key.sheets[one.id] if one.on_roster else ():
            task.check()
        if one in owned:
            return _light(mark_papers(one, owned[one], key, rules, bool(gradebook)))
        return _light(mark(one, key, rules))

    inputs = (*people, *submissions, *key.tasks, *key.problems)
    with in_language(key.language):
        results = list(progress(in_parallel(marked, len(people), inputs), "Marking", len(people)))
    if not options.trust_key:
        belonging.refuse_another_key(_readable_work(results), key)
    refuse_unlabelled_of_another(regrades, options.out, key, results)
    is_new_sheet = options.out is not None and EarlierMarks(options.out).is_for_another(key, results)
    return key, overrides.apply(rows, results), is_new_sheet


def _light(result: Result) -> Result:
    """Without the numbers that were read, which would be most of what a worker sends back."""
    reports = (
        replace(one, answer={step: _without_entry(verdict) for step, verdict in one.answer.items()})
        for one in result.reports
    )
    return replace(result, reports=tuple(reports))


def _without_entry(verdict: Verdict) -> Verdict:
    return _CORRECT if verdict.status == "correct" and not verdict.message else replace(verdict, entry=None)


def _readable_work(results: Sequence[Result]) -> belonging.Work:
    """Work on a classmate's sheet is left out, since it says nothing against the key."""
    return [
        (one.submission, one.reports)
        for one in results
        if one.submission and one.submission.file and all(note.kind != "other-sheet" for note in one.notes)
    ]


def _follow_credit(text: str | None) -> Fraction:
    if text is None:
        return Fraction(1)
    top, _, bottom = text.replace("%", "/100").partition("/")
    share, of = marks_in(top), marks_in(bottom or "1")
    if share is None or not of or share > of:
        raise InputError(
            f"--follow-credit is {quoted(text)}.", "Give a share from 0 to 1, such as 0.5 or 50%."
        )
    return share / of


def _json(results: Sequence[Result]) -> str:
    students = [
        {
            "student": result.person.id,
            "name": result.person.name,
            "status": result.status,
            "score": None if result.score is None else printout.json_number(result.score),
            "max_score": printout.json_number(result.max_score),
            "flags": [one.kind for one in result.notes],
        }
        for result in results
    ]
    reports = [
        replace(one, exercise=replace(one.exercise, student=result.person.id))
        for result in results
        for one in result.reports
    ]
    return json.dumps({"students": students, **printout.as_json(reports)}, indent=2)
