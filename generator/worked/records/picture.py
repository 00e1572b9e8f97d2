"""What is read from a scatter plot, or drawn on it."""

from math import atan2, degrees

from pcagen.checker.model import Exercise, OwnPart, Problem
from pcagen.checker.questions.picture import numbers_in
from pcagen.generator.engine import Solution
from pcagen.generator.problems.construct.spread import Spread
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import Maths, atom, grid
from pcagen.generator.worked.records.by_hand import ByHand
from pcagen.generator.worked.records.multiple_choice import Topic
from pcagen.templates.environment import Wording
from pcagen.templates.escaping import Markdown


def _spread(problem: Problem, *further: list[float]) -> Spread:
    return Spread([*(list(map(float, row)) for row in problem.data or ()), *further], problem.divide_by)


def _percent(share: float) -> Maths:
    return atom(rf"{100 * share:.1f}\%")


class Arrow(Topic, rule="arrow"):
    def right(self, solution: Solution) -> str:
        spread, turn = _spread(solution.problem), 90 * (int(self.choice.about[0]) - 1)
        return min(
            self.choice.options,
            key=lambda one: spread.away_from(degrees(atan2(*numbers_in(one, 2)[::-1])) + turn),
        )

    def ask(self, desk: Desk) -> Markdown:
        return self.say(desk, "question", number=self.choice.about[0])

    def label(self, desk: Desk, option: str) -> Markdown:
        return self.say(desk, "option", letter=self.choice.word_for(option).upper())

    def explain(self, desk: Desk) -> Facts:
        letter = self.choice.word_for(self.right(desk.solution)).upper()
        return {"angle": round(_spread(desk.problem).angle), "letter": letter, "number": self.choice.about[0]}


class CloudMatrix(Topic, rule="cloud_matrix"):
    def right(self, solution: Solution) -> str:
        matrix = _spread(solution.problem).matrix
        return min(self.choice.options, key=lambda one: abs(numbers_in(one, 2, 2) - matrix).max())

    def label(self, desk: Desk, option: str) -> Markdown:
        return Markdown(
            f"${grid([[atom(f'{entry:g}') for entry in row] for row in numbers_in(option, 2, 2)])}$"
        )

    def explain(self, desk: Desk) -> Facts:
        (across, between), (_, up) = _spread(desk.problem).matrix
        return {"between": between, "surplus": across - up}


class CloudShare(Topic, rule="cloud_share"):
    def right(self, solution: Solution) -> str:
        share = _spread(solution.problem).share
        return min(self.choice.options, key=lambda one: abs(float(numbers_in(one)) - 100 * share))

    def label(self, desk: Desk, option: str) -> Markdown:
        return self.say(desk, "option", percent=f"{float(numbers_in(option)):g}")

    def explain(self, desk: Desk) -> Facts:
        ratio = round(_spread(desk.problem).elongation, 1)
        share = _percent(ratio**2 / (ratio**2 + 1))
        return {
            "ratio": atom(f"{ratio:g}"),
            "estimate": atom(rf"{ratio:g}^2/({ratio:g}^2 + 1) \approx {share}"),
        }


class Classes(Topic, rule="classes"):
    def right(self, solution: Solution) -> str:
        first, second = (_spread(solution.problem).gap(rank, self.choice.about[0]) > 0 for rank in (0, 1))
        return "first" if first else "second" if second else "neither"


class Outlier(Topic, rule="outlier"):
    def _before_and_after(self, problem: Problem) -> tuple[Spread, Spread]:
        return _spread(problem), _spread(problem, numbers_in(self.choice.about[0], 2).tolist())

    def right(self, solution: Solution) -> str:
        before, after = self._before_and_after(solution.problem)
        return (
            "turns"
            if before.away_from(after.angle) > 45
            else "gains"
            if after.share > before.share
            else "loses"
        )

    def explain(self, desk: Desk) -> Facts:
        before, after = self._before_and_after(desk.problem)
        angle = round(before.away_from(after.angle))
        return {"angle": angle, "before": _percent(before.share), "after": _percent(after.share)}


class Drawing(ByHand, family="drawing"):
    plot, answers_with_figure, prints_question = "plane", True, False

    def lines(self, exercise: Exercise) -> int:
        return 0

    def part(self, exercise: Exercise, wording: Wording) -> OwnPart:
        question, model = (wording.say(f"steps/drawing.{entry}") for entry in ("question", "solution.model"))
        return OwnPart(question, exercise.parts[self.name], model)
