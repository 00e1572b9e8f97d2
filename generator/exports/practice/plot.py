"""What the page's script needs to plot a problem's samples."""

from pcagen.checker.model import Exercise
from pcagen.checker.questions import question_named
from pcagen.checker.questions.picture import is_pictured
from pcagen.generator.engine import solve
from pcagen.templates.environment import Wording


def plot_of(exercise: Exercise, wording: Wording) -> dict[str, object] | None:
    """Only data with two features have a picture that is true to their angles.

    Beside a printed plot, it would give the answers away.
    """
    problem, say = exercise.givens, wording.phrases.say
    if not problem.data or problem.dimension != 2 or is_pictured(problem):
        return None
    analysis = solve(problem).analysis
    axes = problem.features or [say("practice/words.plot.feature", number=number) for number in (1, 2)]
    if problem.standardize:
        axes = [say("practice/words.plot.standardized", feature=name) for name in axes]
    steps = [question_named(name).step for name in exercise.parts]
    asks_for_pc1 = [
        bool(step and step.is_direction and not step.rank and not step.of_raw_data) for step in steps
    ]
    return {
        "points": analysis.points.tolist(),
        "center": [0, 0] if problem.standardize else analysis.mean.tolist(),
        "divisor": problem.divide_by,
        "axes": axes,
        "part": asks_for_pc1.index(True) if any(asks_for_pc1) else None,
    }
