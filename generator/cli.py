"""The pcagen command. A subcommand's module is imported only when it runs."""

from importlib import import_module

import click

from pcagen.checker.support.command import SETTINGS, Guarded
from pcagen.checker.support.errors import InputError, quoted, suggestion

COMMANDS = {
    "sheet": "Make a problem sheet, its worked solutions and its key.",
    "solve": "Write the worked solution of an exercise file, or of a table.",
    "design": "Make integer data with the answer that you name.",
    "export": "Make a quiz for an LMS, or an autograder for Gradescope.",
    "practice": "Make a web page on which students practice.",
    "cells": "List the kinds of problem.",
    "bank": "List the ready-made problems, or print one.",
    "language": "Check a translation against the English wording.",
}


class _Commands(Guarded, click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            remedy = f"{suggestion(cmd_name, list(COMMANDS))} To check or mark answers, run pcacheck."
            raise InputError(f"There is no command {quoted(cmd_name)}.", remedy)
        command: click.Command = import_module(f"pcagen.generator.commands.{cmd_name}").command
        command.name = cmd_name
        if not any(option.name == "version" for option in command.params):
            _version(command)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


_version = click.version_option(package_name="pcagen", prog_name="pcagen")


@click.group(cls=_Commands, context_settings=SETTINGS)
@_version
def main() -> None:
    """Make exercises in principal component analysis that can be done by hand.

    \b
    Examples:
      pcagen sheet --cells A,C,D
      pcagen export moodle-quiz --cells A,C,D

    The other command, pcacheck, checks a student's answers and marks a class.
    """
