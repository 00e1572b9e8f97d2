"""What pcacheck and pcagen share as commands: how they start, show progress and fail."""

import atexit
import codecs
import gc
import io
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import click

from pcagen.checker.support.errors import InputError, disk_error, quoted
from pcagen.checker.support.wording import say

Item = TypeVar("Item")

SETTINGS = {"help_option_names": ["-h", "--help"], "max_content_width": 100}
STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGINT", "SIGTERM", "SIGHUP")]
_INTERRUPTED = 130
# Below this, a run is over before a bar could be read.
_LONG_RUN = 20


class Strict(click.Command):
    """Refuses an option that is typed twice, of which click would keep only the last."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        typed = self.make_parser(ctx).parse_args([*args])[2]
        for one in typed:
            if isinstance(one, click.Option) and not (one.multiple or one.is_flag) and typed.count(one) > 1:
                takes_plan = any(other.name == "plan" for other in self.params)
                entry = "repeated_for_problems" if takes_plan else "repeated_option"
                raise InputError.worded(f"checker/errors.{entry}", option=one.opts[0])
        return super().parse_args(ctx, args)


class Guarded(Strict):
    """Turns bad input and a failing disk into one message and exit code 2."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # The matrices are tiny, and starting a thread for each core is much of numpy's import time.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # Imports make many objects that live to the end, and collecting among them only costs time.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="pcagen-spelling")
        try:
            with _stoppable():
                return super().main(*args, **kwargs)
        except InputError as error:
            failure = error
        except OSError as error:
            failure = disk_error(error)
        except UnicodeEncodeError as error:
            text = quoted(error.object, 80)
            failure = InputError.worded("checker/errors.unspellable", encoding=error.encoding, text=text)
        click.echo(failure.announced(), err=True)
        raise SystemExit(failure.exit_code)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("\n" + say("checker/errors.stopped"), err=True)
            raise SystemExit(_INTERRUPTED) from None


@contextmanager
def _stoppable() -> Iterator[None]:
    """`kill` and a closed terminal act like Ctrl-C, so that unfinished files are cleared away."""
    # One that is ignored, as under nohup, stays so.
    numbers = [number for number in STOP_SIGNALS if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


_SPELLINGS = {"λ": "lambda", "σ": "sigma", "−": "-", "×": "x", "√": "sqrt ", "ᵀ": "^T", "²": "^2", "…": "..."}
_SPELLINGS |= {"°": " degrees", "≥": ">=", "≤": "<=", "≈": "~", "·": "*", "±": "+/-", "–": "-", "ρ": "rho"}


def _spelt_out(error: UnicodeError) -> tuple[str, int]:
    """Spells out the symbols that a terminal without UTF-8 cannot show."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join(_SPELLINGS.get(char, "?") for char in error.object[error.start : error.end]), error.end


codecs.register_error("pcagen-spelling", _spelt_out)


def progress(items: Iterable[Item], label: str, length: int) -> Iterator[Item]:
    """Shows a bar on a terminal, for a long run of one of our commands. The library stays silent."""
    context = click.get_current_context(silent=True)
    in_command = context is not None and isinstance(context.find_root().command, Guarded)
    hidden = not in_command or length < _LONG_RUN or not sys.stderr.isatty()
    with click.progressbar(items, length, label, hidden=hidden, file=sys.stderr) as bar:
        yield from bar
