"""The multiple choices about a printed PCA."""

from fractions import Fraction
from math import atan2, degrees

from pcagen.checker.model import Problem, Vector
from pcagen.checker.questions.reading_output import LINKS, NUMBERED
from pcagen.generator.engine import Solution
from pcagen.generator.engine.numbers import Row, difference
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import atom, joined
from pcagen.generator.worked.records.eigenvalues import Eigenvalues
from pcagen.generator.worked.records.multiple_choice import Topic
from pcagen.templates.escaping import Markdown


def _component(problem: Problem, number: str) -> Vector:
    return (problem.components or ())[problem.component_order[int(number) - 1]]


def _name(desk: Desk, number: str) -> Markdown:
    return Markdown(desk.terms.feature(desk.problem, int(number) - 1).strip())


def _weighed(desk: Desk, component: str, features: list[str]) -> Facts:
    """Two features and their weights in a component."""
    first, second = features
    weights = [desk.given(_component(desk.problem, component)[int(one) - 1]) for one in features]
    names = {"first": _name(desk, first), "second": _name(desk, second)}
    return {"number": int(component), "first_weight": weights[0], "second_weight": weights[1], **names}


class Elbow(Topic, rule="elbow"):
    def _drops(self, solution: Solution) -> Row:
        return difference(solution.eigenvalues[:-1], solution.eigenvalues[1:])

    def right(self, solution: Solution) -> str:
        """The drop at the elbow is the last that is large beside the first eigenvalue."""
        drops, first = self._drops(solution), float(solution.eigenvalues[0])
        kept = max(at for at, drop in enumerate(drops, 1) if float(drop) > first / 6)
        return next(option for option in self.choice.options if int(option) == kept)

    def label(self, desk: Desk, option: str) -> Markdown:
        return self.say(desk, "option", count=int(option))

    def shown_after(self, desk: Desk) -> list[str]:
        return [Eigenvalues.family]

    def explain(self, desk: Desk) -> Facts:
        kept, drops = int(self.right(desk.solution)), self._drops(desk.solution)
        drop, later = desk.write.flat(drops[kept - 1]), desk.write.flat(max(drops[kept:], key=float))
        return {"kept": kept, "drop": drop, "later": later}


class Drivers(Topic, rule="drivers"):
    def right(self, solution: Solution) -> str:
        weights = _component(solution.problem, self.choice.about[0])
        return max(self.choice.options, key=lambda pair: sum(weights[int(j) - 1] ** 2 for j in pair.split()))

    def ask(self, desk: Desk) -> Markdown:
        return self.say(desk, "question", number=int(self.choice.about[0]))

    def label(self, desk: Desk, option: str) -> Markdown:
        return desk.wording.listed((_name(desk, feature) for feature in option.split()), "and")

    def explain(self, desk: Desk) -> Facts:
        return _weighed(desk, self.choice.about[0], self.right(desk.solution).split())


class Sign(Topic, rule="sign"):
    def right(self, solution: Solution) -> str:
        """It tries a sample that is far out in one of the two features only, and then in the other."""
        number, high, low = map(int, self.choice.about)
        weights = _component(solution.problem, str(number))
        extremes = (weights[high - 1], -weights[low - 1])
        return "positive" if min(extremes) >= 0 else "negative" if max(extremes) <= 0 else "depends"

    def ask(self, desk: Desk) -> Markdown:
        return self.say(desk, "question", **self.explain(desk))

    def explain(self, desk: Desk) -> Facts:
        number, *features = self.choice.about
        return _weighed(desk, number, features)


class Biplot(Topic, rule="biplot"):
    def _rebuilt(self, problem: Problem) -> list[Fraction]:
        """The feature of each numbered sample, as two components rebuild it."""
        first, second = (_component(problem, number)[int(self.choice.about[0]) - 1] for number in "12")
        return [across * first + up * second for across, up in (problem.biplot or ())[:NUMBERED]]

    def right(self, solution: Solution) -> str:
        rebuilt = self._rebuilt(solution.problem)
        return max(self.choice.options, key=lambda option: rebuilt[int(option) - 1])

    def ask(self, desk: Desk) -> Markdown:
        return self.say(desk, "question", feature=_name(desk, self.choice.about[0]))

    def label(self, desk: Desk, option: str) -> Markdown:
        return self.say(desk, "option", number=int(option))

    def explain(self, desk: Desk) -> Facts:
        values = joined((atom(f"{float(value):z.1f}") for value in self._rebuilt(desk.problem)), r", \ ")
        return {"name_of_feature": _name(desk, self.choice.about[0]), "values": values}


class Arrows(Topic, rule="arrows"):
    def _angle(self, problem: Problem) -> float:
        across, up = (_component(problem, number) for number in "12")
        first, second = (atan2(up[int(j) - 1], across[int(j) - 1]) for j in self.choice.about)
        return abs((degrees(first - second) + 180) % 360 - 180)

    def right(self, solution: Solution) -> str:
        return LINKS[round(self._angle(solution.problem) / 90)]

    def ask(self, desk: Desk) -> Markdown:
        return self.say(desk, "question", **self.explain(desk))

    def explain(self, desk: Desk) -> Facts:
        first, second = (_name(desk, feature) for feature in self.choice.about)
        return {"first": first, "second": second, "angle": round(self._angle(desk.problem))}
