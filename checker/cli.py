"""The pcacheck command."""

from pathlib import Path
from typing import Any

import click

from pcagen.checker.support.command import SETTINGS, Guarded
from pcagen.checker.support.errors import InputError, printable
from pcagen.checker.support.wording import in_language

_PATH = click.Path(path_type=Path)
_TIMES = click.DateTime(["%Y-%m-%d %H:%M", "%Y-%m-%dT%H:%M"])


@click.command(cls=Guarded, context_settings=SETTINGS, no_args_is_help=True)
@click.argument("paths", metavar="PATH...", nargs=-1, type=_PATH)
@click.option("--json", "as_json", is_flag=True, help="Print the verdicts as JSON.")
@click.option(
    "--key", type=_PATH, metavar="FILE", help="Mark files, folders or an LMS's zip against this key."
)
@click.option(
    "--paper",
    type=_PATH,
    multiple=True,
    metavar="FILE",
    help="What marking.html saved, or a folder of such files. Repeatable.",
)
@click.option("--out", type=_PATH, metavar="DIR", help="Write the grades, the feedback and the report here.")
@click.option(
    "--gradebook", type=_PATH, metavar="FILE", help="A Moodle grading worksheet or Canvas gradebook to fill."
)
@click.option("--column", metavar="TITLE", help="The gradebook's column to fill, if that is not clear.")
@click.option("--overrides", type=_PATH, metavar="FILE", help="Regrades, besides those in DIR/overrides.csv.")
@click.option(
    "--follow-credit", metavar="SHARE", help="What follow-through earns, from 0 to 1.  [default: 1]"
)
@click.option("--due", type=_TIMES, metavar="TIME", help="Note newer files as late: '2027-03-01 17:00'.")
@click.option("--show-answers", is_flag=True, help="Put the key's answers into the feedback.")
@click.option("--trust-key", is_flag=True, help="Mark files even if they seem to answer another sheet.")
@click.option("--force", is_flag=True, help="Replace an earlier run's files. The overrides are kept.")
@click.version_option(package_name="pcagen", prog_name="pcacheck")
@click.pass_context
def main(context: click.Context, /, paths: tuple[Path, ...], as_json: bool, **marking: Any) -> None:
    """Check the answers in an exercise file, audit what a published problem claims, or mark a class.

    \b
    Examples:
      pcacheck answer.yaml
      pcacheck submissions.zip --key teacher/key.yaml --out marks
      pcacheck --paper marks-ann.json --key teacher/key.yaml --out marks

    \b
    Exit codes: 0 all correct (or a class is marked), 1 some answer is not,
    2 unreadable input, 3 a broken problem.
    """
    if not (paths or marking["paper"]):
        raise click.UsageError("Missing argument 'PATH...'.")
    if marking["key"]:
        from pcagen.checker.classroom.run import Options, run

        context.exit(run(paths, Options(**marking), as_json))
    for name in (name for name, value in marking.items() if value):
        raise InputError(
            f"--{name.replace('_', '-')} is for marking a class.", "Add --key with the key.yaml."
        )
    context.exit(_check(paths, as_json))


def _check(paths: tuple[Path, ...], as_json: bool) -> int:
    """One of several files that cannot be read does not stop the others. The highest exit code wins."""
    from pcagen.checker import printout
    from pcagen.checker.exercise_file.reader import read_file
    from pcagen.checker.questions.report import grade

    several, codes = len(paths) > 1, []
    listing: dict[str, list[object]] = {"exercises": [], "passed_over": []}
    for path in paths:
        try:
            if path.is_dir() or path.suffix.lower() == ".zip":
                raise InputError.worded("checker/files.not_one_file", str(path))
            file = read_file(path, untidy=True)
            with in_language(file.language):
                reports = [grade(exercise) for exercise in file.exercises]
        except InputError as error:
            if not several:
                raise
            click.echo(error.announced(), err=True)
            codes.append(error.exit_code)
            continue
        codes.append(printout.exit_code(reports))
        if as_json:
            for name, listed in printout.as_json(reports, file.passed_over).items():
                listing[name] += [{"file": str(path), **one} if several else one for one in listed]
        else:
            with in_language(file.language):
                text = printout.as_text(reports, file.passed_over)
            click.echo(f"== {printable(str(path))}\n{text}\n" if several else text)
    if as_json:
        import json

        click.echo(json.dumps(listing, indent=2))
    return max(codes)
