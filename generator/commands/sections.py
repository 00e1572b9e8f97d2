"""The headings under which --help lists a long run of options."""

import click

from pcagen.checker.support.command import Strict

# In the order of the help. An option that is not named here comes last.
SECTIONS = {
    "Common options": "cells count level seed variants title language out force",
    "The kind of problem": "features rows divisor given centered unit ask keep hint printed plot",
    "Ready-made and earlier problems": "bank from_ exclude",
    "A class or an exam": "roster id_column name_columns extend graded exam versions",
    "The look": "format course date instructions paper compact symbols templates",
}
_REST = "Other options"


class Sectioned(Strict):
    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [one for one in self.get_params(ctx) if isinstance(one, click.Option)]
        records = {one.name: record for one in options if (record := one.get_help_record(ctx))}
        sections = {
            heading: [records.pop(name) for name in names.split() if name in records]
            for heading, names in SECTIONS.items()
        }
        for heading, rows in (sections | {_REST: list(records.values())}).items():
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows, col_max=22)
