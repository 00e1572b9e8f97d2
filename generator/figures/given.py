"""The figures that a statement shows. They are givens, so every sheet, quiz and page carries them."""

from collections.abc import Callable, Iterable

from pcagen.checker.model import Exercise
from pcagen.generator.figures.cloud import clouds
from pcagen.generator.figures.drawing import Drawing
from pcagen.generator.figures.printout_plots import printed_plots
from pcagen.generator.figures.rendering import as_figure
from pcagen.generator.formats.document import Figure
from pcagen.templates.environment import Wording

# Each yields a drawing and its description for every figure of its kind that the exercise has.
_KINDS: tuple[Callable[[Exercise, Wording], Iterable[tuple[Drawing, str]]], ...] = (printed_plots, clouds)


def statement_figures(exercise: Exercise, wording: Wording) -> tuple[Figure, ...]:
    """Their files are only numbered, so that a name gives nothing away."""
    drawn = (one for kind in _KINDS for one in kind(exercise, wording))
    return tuple(as_figure(exercise, wording, f"given-{at}", *one) for at, one in enumerate(drawn, 1))
