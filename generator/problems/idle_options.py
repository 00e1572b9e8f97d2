"""No option is dropped in silence: one that changes no problem is refused, or else named in a note."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from pcagen.checker.analysis import Analysis
from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.plan import DRAWING_OPTIONS, OPTIONS, Plan
from pcagen.generator.problems.asking import why_not
from pcagen.generator.problems.fixed import FixedProblem


def left_out_parts(
    problems: Sequence[FixedProblem], drawn: Sequence[Mapping[str, Fraction]] = ()
) -> list[str]:
    """A part must fit one of the problems that share their `ask`. `drawn` has the `ask` of each recipe."""
    notes = []
    for exercise, ask, place in problems:
        for name in (name for name in ask if name not in exercise.parts and exercise.has_givens):
            reason = why_not(Analysis(exercise.givens), name)
            if ask not in drawn and not any(
                one.ask == ask and name in one.exercise.parts for one in problems
            ):
                raise InputError(
                    f"The part '{name}' cannot be asked: {reason}", "Leave it out of --ask.", place
                )
            notes.append(f"{place} leaves out a part: {reason}")
    return [*dict.fromkeys(notes)]


def repeated(problems: Sequence[FixedProblem]) -> Iterator[str]:
    seen = set()
    for exercise, _, place in problems:
        if (bare := (exercise.student, exercise.problem, *exercise.parts, *exercise.extra.values())) in seen:
            yield f"{place}: The same problem, with the same parts, is here twice."
        seen.add(bare)


def without_cells(plan: Plan) -> Iterator[str]:
    """Refuses or notes the options that have no use in a plan that draws nothing."""
    for name in DRAWING_OPTIONS:
        if getattr(plan.defaults, name) != OPTIONS[name].default:
            cause = f"--{name} shapes the problems of --cells. Those of --bank and --from stay as written."
            raise InputError(cause, "Leave it out, or change the exercise file.")
    for name in ("seed", "variants"):
        if name in plan.stated:
            yield f"No problem is drawn from a cell, so '{name}' changes nothing."


def outranked(plan: Plan) -> Iterator[str]:
    """The defaults of the top level that reach no problem."""
    listed = [own for own, _ in plan.stated.get("problems", ())]
    for name in (*DRAWING_OPTIONS, "ask"):
        takers = [own for own in listed if name == "ask" or "cells" in own]
        takers = [own for own in takers if "exercise" not in own or own["exercise"].has_givens]
        if name in plan.stated and takers and all(name in own for own in takers):
            yield f"Every problem has its own '{name}', so that of the whole plan changes nothing."
