"""The plot that goes with a printed PCA: its biplot if it has one, or else its scree plot."""

from collections.abc import Iterator

from pcagen.checker.analysis import Analysis, floats
from pcagen.checker.model import Exercise
from pcagen.checker.questions.reading_output import NUMBERED
from pcagen.generator.figures.biplot import biplot
from pcagen.generator.figures.drawing import Drawing
from pcagen.generator.figures.rendering import figure_words
from pcagen.generator.figures.scree import draw_eigenvalues
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import filled


def printed_plots(exercise: Exercise, wording: Wording) -> Iterator[tuple[Drawing, str]]:
    problem = exercise.givens
    if not problem.printed:
        return
    analysis, words = Analysis(problem), figure_words(wording)
    if problem.biplot:
        yield biplot(problem, floats(problem.biplot), analysis.given_components[:, :2], words, NUMBERED)
    else:
        values = analysis.eigenvalues.tolist()
        # Two digits are as much as the eye can read off.
        heights = "; ".join(f"{float(f'{value:.2g}'):g}" for value in values)
        yield (
            draw_eigenvalues(values, words),
            filled(words["eigenvalues_alt"], values=wording.phrases.numbers(heights)),
        )
