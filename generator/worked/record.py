"""What the generator knows about a step. The checker declares its shape and its prerequisites.

A step's record is a subclass in a module of records/, such as `class Mean(Record, family="mean")`. Its
sentences are in templates/steps/FAMILY.yaml, and templates/solution/steps/FAMILY.md.j2 lays out its working.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import ClassVar

from pcagen.checker.model import Exercise, Problem
from pcagen.checker.questions import QUESTIONS, find_question, question_named
from pcagen.checker.steps import Step
from pcagen.checker.support.limits import FEATURES
from pcagen.generator.engine import Solution, Value
from pcagen.generator.engine.numbers import Row
from pcagen.generator.worked.brief import brief_value
from pcagen.generator.worked.desk import Desk, Facts
from pcagen.generator.worked.maths import LONGEST, Equation, Maths, atom, equation, wrapped
from pcagen.templates.escaping import Markdown

# The position of an entry in a value, from 0.
Place = tuple[int, ...]

_FAMILIES: dict[str, type["Passage"]] = {}


def by_scaling(problem: Problem) -> str:
    return "standardized" if problem.standardize else "unscaled"


def by_length(problem: Problem) -> str:
    return "unit" if problem.unit else "any_length"


class Passage:
    """A titled piece of a worked solution. Unless it is a Record, no part can ask for it."""

    family: ClassVar[str]
    # The lesson that a solution may teach once it has shown this.
    lesson = ""
    # The plot that illustrates it: "plane", "scores" or "scree". A solution has no others.
    plot = ""

    def __init_subclass__(cls, family: str = "") -> None:
        if family:
            assert family not in _FAMILIES, family
            cls.family, _FAMILIES[family] = family, cls

    def __init__(self, name: str) -> None:
        self.name = name

    def title(self, desk: Desk) -> str:
        return desk.wording.step_name(self.name)

    def opens(self, desk: Desk, outline: Sequence["Passage"]) -> bool:
        """Does it come before this outline, although nothing there needs it?"""
        return False

    def shown_after(self, desk: Desk) -> list[str]:
        """The passages that the solution must have shown before this one."""
        return []

    def explain(self, desk: Desk) -> Facts:
        """The formulas and facts of its working, for its template."""
        return {}

    def result(self, desk: Desk) -> list[Equation]:
        """The last line of its working."""
        return []

    def checks(self, desk: Desk) -> Facts:
        """What it adds to solution/checks.md.j2, once all passages have been shown."""
        return {}


class Record(Passage, ABC):
    """What a part can ask for."""

    # The lines to work in on a sheet, with two features and with more.
    room: tuple[int, int]
    # Its entry in symbols.yaml. A record without one has its own `left_side`.
    symbol: str
    # Each of these names the next level under `question` in its table.
    variants: tuple[Callable[[Problem], str], ...] = ()
    # The field of the problem that is drawn only when this is asked.
    given = ""
    # A teacher's own problem that has this given is asked it, unless told what to ask.
    is_usual = True
    # Its answer follows every component that a tie leaves open, so a quiz must say which to take.
    spans_ties = False
    # The rank of the component that its answer follows, when a tie leaves that component open.
    tied_component: int | None = None
    # A part that rests on it gets its room too, if no earlier part has asked for it.
    is_long = False
    # It depends on how many components are kept.
    uses_keep = False
    # It only sets earlier results side by side, so whoever is given those has the answer.
    only_gathers = False
    # Its result names the entries one by one, as in λ₁ = 5, λ₂ = 1.
    names_entries = False
    # The question asks for the first entry only, although the key holds them all.
    asks_first_only = False
    # A quiz says that the last entry is 1, and does not ask it.
    ends_in_one = False
    # Its table says how to type it. Otherwise that follows from its form.
    has_own_typing = False
    # Its entries often have one divisor, so the answer file shows how to type that.
    shares_a_divisor = False
    # Its answer shows whether the data are already centered.
    reveals_mean = False
    # Its own template prints the question, because the reasoning makes no sense without it.
    prints_question = False
    # The sheet prints a grid to sketch on.
    invites_sketch = False
    # The solution's figure drops the points onto PC1.
    draws_projection = False
    # The solution shows a biplot, if there are data.
    draws_biplot = False

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.question = question_named(name)

    @property
    def step(self) -> Step:
        assert self.question.step
        return self.question.step

    @abstractmethod
    def value(self, solution: Solution) -> Value:
        """Its exact value, by a route that is independent of the checker's."""

    def lines(self, exercise: Exercise) -> int:
        return self.room[exercise.givens.dimension > 2]

    def variant(self, problem: Problem) -> list[str]:
        return [choose(problem) for choose in self.variants]

    def placeholders(self, desk: Desk) -> Facts:
        """What its question mentions, beyond what `Desk.say` fills in."""
        return {"count": desk.problem.keep} if self.uses_keep else {}

    def ask(self, desk: Desk) -> Markdown:
        """The question as one paragraph, without the part's letter, its marks or its options."""
        entry = ".".join(["question", *self.variant(desk.problem)])
        return desk.say(f"steps/{self.family}.{entry}", **self.placeholders(desk))

    def options(self, desk: Desk) -> dict[str, Markdown]:
        """Each word that can be typed for a choice, with what it means."""
        return {}

    def rests_on(self, problem: Problem) -> list[str]:
        """The steps that a student works first. The room on a sheet follows from it, so it sees no answer."""
        return _prerequisites(self.question.step, problem)

    def shown_after(self, desk: Desk) -> list[str]:
        return _prerequisites(self.question.step, desk.problem)

    def left_side(self, desk: Desk) -> Maths:
        """What its value is called in its result and in the marking scheme."""
        return desk.symbol(self.symbol)

    def lead_in(self, desk: Desk) -> Iterator[Maths]:
        """Working that is short enough to stand between its symbol and its value."""
        return iter(())

    def printed(self, desk: Desk) -> Value:
        """Its value as a solution and a marking scheme give it."""
        return self.value(desk.solution)

    def result(self, desk: Desk) -> list[Equation]:
        return self.stated(desk, *self.lead_in(desk))

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        """Its value exactly, with decimals beside it."""
        write, value, left = desk.write, self.printed(desk), self.left_side(desk)
        assert not isinstance(value, str)
        if not isinstance(value, tuple):
            return [equation(left, *working, *write.forms(value, flat=True))]
        if isinstance(value[0], tuple):
            return [equation(left, *working, *write.matrices(value))]
        if self.names_entries and len(value) <= LONGEST:
            return [equation(desk.symbol(self.symbol, i), *write.forms(x, True)) for i, x in enumerate(value)]
        most = LONGEST if self.question.form == "rows" else FEATURES
        return [equation(left, *working, *write.points(value, most, wrapped))]

    def brief(self, desk: Desk) -> str:
        """Its cell in the marking scheme."""
        return brief_value(desk.write, self.printed(desk), per_sample=self.question.form == "rows")

    def worth_asking(self, places: list[Place]) -> list[Place]:
        """The entries that get a box in a quiz. A square matrix is symmetric, so half of it is enough."""
        if self.question.form == "square":
            return [(i, j) for i, j in places if j >= i]
        return places[:1] if self.asks_first_only else places

    def most_telling(self, places: list[Place]) -> list[Place]:
        """Puts first the entry to ask where a quiz takes only one number."""
        return places

    def divisor(self, problem: Problem) -> int | None:
        """What its sums are divided by, to explain somebody's wrong divisor."""
        return None

    def confused_with(self, solution: Solution) -> Row:
        """The values that somebody may have given in its place."""
        return ()


class ChoiceRecord(Record):
    """The answer is one of the words that the checker's question offers."""

    room = (0, 0)

    def options(self, desk: Desk) -> dict[str, Markdown]:
        return {option: self.label(desk, option) for option in self.question.options(desk.problem)}

    def label(self, desk: Desk, option: str) -> Markdown:
        return desk.say(f"steps/{self.family}.options.{option}")

    def left_side(self, desk: Desk) -> Maths:
        return atom("")

    def stated(self, desk: Desk, *working: Maths) -> list[Equation]:
        return []

    def brief(self, desk: Desk) -> str:
        return desk.wording.phrases.choice_words(self.question.options(desk.problem))[
            str(self.value(desk.solution))
        ]


def _prerequisites(step: Step | None, problem: Problem) -> list[str]:
    return [earlier.name for earlier in step.prerequisites(problem)] if step else []


@cache
def passage_of(name: str) -> Passage:
    question = find_question(name)
    return _FAMILIES[question.family if question else name](name)


@cache
def record_of(name: str) -> Record:
    record = passage_of(question_named(name).name)
    assert isinstance(record, Record)
    return record


@cache
def all_passages() -> list[Passage]:
    """The passages that cannot be asked come first, and then the records in teaching order."""
    unasked = [family for family, kind in _FAMILIES.items() if not issubclass(kind, Record)]
    return [passage_of(name) for name in (*unasked, *QUESTIONS)]
