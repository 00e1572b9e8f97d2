"""Find the error: a problem shows somebody's working, and asks for its first wrong step and the mend."""

from pcagen.checker.analysis import Analysis, Array
from pcagen.checker.comparing.comparers import Reference
from pcagen.checker.grading.choices import read_choice
from pcagen.checker.grading.entries import Entry, read_entry
from pcagen.checker.grading.marker import Marker
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.model import Problem
from pcagen.checker.questions.kind import Question, StepQuestion, marked
from pcagen.checker.steps import Step, step_named, true_value
from pcagen.checker.support.wording import say

# The steps that a problem's `working` may show.
WORKABLE = (
    *("mean", "centered", "covariance", "std", "correlation", "trace", "determinant", "singular_values"),
    *("eigenvalues", "pc1", "pc2", "pc3", "scores", "evr", "cumulative", "k"),
)


def errors_in(analysis: Analysis) -> list[tuple[str, str | None]]:
    """Each wrong step in order, with its known mistake."""

    def found() -> list[tuple[str, str | None]]:
        marker = Marker(analysis)
        verdicts = ((name, _mark_line(marker, name, text)) for name, text in analysis.problem.working)
        return [(name, verdict.mistake) for name, verdict in verdicts if verdict.status == "wrong"]

    return analysis.remembered("errors", found)


def first_error(analysis: Analysis) -> tuple[str, str | None]:
    return errors_in(analysis)[0]


def before_the_error(analysis: Analysis, claims: bool = False) -> Marker:
    """A marker that has read the printed steps above the first wrong one."""
    marker, wrong = Marker(analysis, claims), first_error(analysis)[0]
    lines = dict(analysis.problem.working)
    for name in list(lines)[: list(lines).index(wrong)]:
        _mark_line(marker, name, lines[name])
    return marker


def _mark_line(marker: Marker, name: str, text: str) -> Verdict:
    return marked(StepQuestion(step_named(name)), marker, text)


class _AboutWorking(Question):
    is_about_working = True

    def obstacle(self, analysis: Analysis) -> str | None:
        return None if errors_in(analysis) else say("checker/needs.faulty_working", step=self.name)


class FirstError(_AboutWorking):
    name = family = "first_error"
    order, form, choices = 20, "choice", WORKABLE

    def options(self, problem: Problem) -> tuple[str, ...]:
        return tuple(name for name, _ in problem.working)

    def right_answer(self, analysis: Analysis) -> str:
        return first_error(analysis)[0]

    def mark(self, marker: Marker, text: str) -> Verdict:
        choice = read_choice(text, self.options(marker.analysis.problem))
        if choice == self.right_answer(marker.analysis):
            return Verdict("correct", entry=choice)
        return Verdict("wrong", message=say("steps/first_error.hint"), entry=choice)


class Correction(_AboutWorking):
    name = family = "correction"
    # Any other form would give away which step is wrong.
    order, form = 30, "number"

    def graded_as(self, analysis: Analysis) -> Step:
        return step_named(first_error(analysis)[0])

    def right_answer(self, analysis: Analysis) -> Array | str:
        return true_value(analysis, self.graded_as(analysis))

    def mark(self, marker: Marker, text: str) -> Verdict:
        """It may be worked from the printed steps or from the givens, and its hint must not name the step."""
        analysis, step = marker.analysis, self.graded_as(marker.analysis)
        verdict = before_the_error(analysis, marker.claims).mark(step, text)
        if verdict.status == "imprecise" and isinstance(verdict.entry, Entry):
            verdict = Marker(analysis, marker.claims).right_from_the_givens(verdict.entry) or verdict
        # A value of another step's layout is wrong here, and so is one that the faulty line has too.
        is_misfit = isinstance(verdict.entry, Entry) and not verdict.entry.fits
        if verdict.status == "wrong" or is_misfit or _repeats_the_error(verdict, analysis):
            return Verdict("wrong", message=say("steps/correction.hint"), entry=verdict.entry)
        return verdict


def _repeats_the_error(verdict: Verdict, analysis: Analysis) -> bool:
    if not isinstance(verdict.entry, Entry):
        return False
    step = verdict.entry.step
    printed = read_entry(step, dict(analysis.problem.working)[step.name], analysis).reading("answer")
    if step.is_direction or printed.values.shape != step.shape(analysis):
        return False
    return step.comparer.matches(
        verdict.entry.reading("answer"), Reference(printed.values, printed.slack / 2)
    )
