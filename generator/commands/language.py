"""pcagen language."""

from collections import Counter
from itertools import groupby

import click

from pcagen.checker.support.errors import InputError, printable, quoted, suggestion
from pcagen.generator.library.errors import input_errors
from pcagen.templates.tables import OWN_LANGUAGES, english_file, languages
from pcagen.templates.translation import Translation


@click.command("language")
@click.argument("code")
@click.option(
    "--record", is_flag=True, help="Note the entries that you have written or reworded as up to date."
)
@click.option(
    "--keep", metavar="KEY", multiple=True, help="Note that this stale entry is still right as it is."
)
def command(code: str, record: bool, keep: tuple[str, ...]) -> None:
    """List the entries of a language that are missing, stale or broken, and exit with 1 if there are any.

    An entry is stale if the English has been reworded since it was recorded.

    \b
    Examples:
      pcagen language de
      pcagen language de --record
    """
    if code not in languages():
        remedy = (
            f"To add one, make {code}/language.yaml in a folder, and name that folder in {OWN_LANGUAGES}."
        )
        raise InputError(f"There is no translation {quoted(code)}.", remedy)
    with input_errors():
        translation = Translation(languages()[code])
        for key in keep:
            if key not in translation.entries:
                raise InputError(f"There is no entry {quoted(key)}.", suggestion(key, [*translation.english]))
        if record or keep:
            translation.record(keep)
    findings = list(translation.findings())
    begun = {key.partition(".")[0] for key in translation.entries}
    listed = (one for one in findings if one.kind != "unrecorded")
    for table, group in groupby(listed, lambda one: one.key.partition(".")[0]):
        if table not in begun:
            click.echo(f"missing  {table}.yaml: all of {english_file(f'{table}.yaml')}")
            continue
        for one in group:
            click.echo(printable(f"{one.kind:<8} {one.key}: {one.detail}"))
    counts = Counter(one.kind for one in findings)
    if not counts:
        click.echo(f"All {len(translation.english)} entries are up to date.")
        return
    click.echo(", ".join(f"{count} {kind}" for kind, count in counts.items()) + ".")
    click.echo(f"When you have translated them: pcagen language {code} --record")
    raise SystemExit(1)
