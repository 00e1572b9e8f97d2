"""A statement or a choice from the bank of concepts, with its reason and its examples."""

from pcagen.checker.model import Exercise
from pcagen.generator.engine import Solution
from pcagen.generator.problems.concepts import Example, concept_of
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import equation
from pcagen.generator.worked.record import record_of
from pcagen.generator.worked.records.multiple_choice import Topic
from pcagen.templates.escaping import Markdown


class Concept(Topic, rule="concept"):
    def right(self, solution: Solution) -> str:
        concept = concept_of(self.choice)
        return concept.token(concept.answer)

    def ask(self, desk: Desk) -> Markdown:
        return desk.say(f"{concept_of(self.choice).key}.question")

    def label(self, desk: Desk, option: str) -> Markdown:
        concept = concept_of(self.choice)
        (name,) = (name for name in concept.options if concept.token(name) == option)
        return desk.say(f"{concept.key}.options.{name}")

    def explain(self, desk: Desk) -> Facts:
        concept = concept_of(self.choice)
        return {
            "reason": desk.say(f"{concept.key}.reason"),
            "examples": [_worked(example, desk) for example in concept.examples],
        }


def _worked(example: Example, around: Desk) -> Facts:
    """The engine works out every value, so that none is typed into the bank."""
    problem = example.problem
    desk = Desk(Exercise(problem), around.wording)
    if problem.eigenvalues:
        given = record_of("eigenvalues").stated(desk)
    else:
        symbol = desk.symbol("data" if problem.data else "covariance")
        given = [equation(symbol, desk.write.matrix(problem.data or desk.solution.covariance))]
    point = [desk.given_vector("point", problem.point)] if problem.point else []
    return {
        "given": [one.inline for one in given] + point,
        "results": {step: [one.inline for one in record_of(step).stated(desk)] for step in example.show},
        "divisor": desk.terms.divisor(problem) if problem.data else "",
        "standardized": problem.standardize,
    }
