"""Puts results into words: a student's feedback, the teacher's report and the summary on the terminal."""

import statistics
import textwrap
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cache, lru_cache

from pcagen.checker.classroom import tallies
from pcagen.checker.classroom.key import Key
from pcagen.checker.classroom.marking import Result
from pcagen.checker.classroom.notes import Note
from pcagen.checker.grading.hints import cause, lettered_message, reteach
from pcagen.checker.grading.verdict import Verdict
from pcagen.checker.model import Exercise
from pcagen.checker.questions.report import Report
from pcagen.checker.support.display import show_marks
from pcagen.checker.support.errors import printable
from pcagen.checker.support.wording import speaking
from pcagen.templates.environment import Wording
from pcagen.templates.phrases import ENGLISH, filled, squeezed

_NO_MARKS = Fraction(0)
_WIDTH = 88
_LONGEST_ECHO = 300


class Texts:
    """The report and the summary are English. Each student's feedback is in the language of their work."""

    def __init__(self, key: Key, language: str = "") -> None:
        self.key = key
        self.wording = Wording(language=language or ENGLISH)
        self.words = self.wording.table("classroom/words.yaml")
        self._by_language = {language: self}
        # Most lines of one student's feedback are in another's too.
        self._phrase = lru_cache(maxsize=4096, typed=True)(self._feedback_phrase)
        self._step_name = cache(self.wording.step_name)

    def for_teacher(self, note: Note) -> str:
        return _filled(self.words["notes"][note.kind], note.details)

    def for_student(self, notes: Sequence[Note]) -> list[str]:
        """Notes that name somebody else, or voice a suspicion, have no wording for a student."""
        patterns = self.words["student_notes"]
        return [_filled(patterns[one.kind], one.details) for one in notes if one.kind in patterns]

    def cause(self, mistake: str) -> str:
        return str(self.words["causes"].get(mistake, cause(mistake)))

    def feedback(self, result: Result, show_answers: bool = False) -> str:
        if (language := result.language or self.key.language) not in self._by_language:
            self._by_language[language] = Texts(self.key, language)
        texts = self._by_language[language]
        notes = texts.for_student(result.notes)
        with speaking(texts.wording.phrases):
            return texts._render("feedback.txt.j2", result=result, notes=notes, show_answers=show_answers)

    def _feedback_phrase(self, entry: str, /, **values: object) -> str:
        return self.wording.phrases.say(f"classroom/words.feedback.{entry}", **values)

    def _steps_of(
        self, result: Result, exercise: Exercise, report: Report | None
    ) -> Iterator[tuple[str, str, Verdict | None]]:
        """The steps of a student's feedback, each with its line and with the verdict that counts."""
        for step, letter in exercise.letters.items():
            part = exercise.id, step
            if not (report or part in result.regrades or part in result.waiting):
                continue
            verdict = report.answer[step] if report and not result.needs_a_person(report, step) else None
            entry = "judged_step" if verdict else "step"
            if part in result.waiting:
                entry = "waiting_step"
            elif report and not verdict and part not in result.earned:
                entry = "settled_step"
            line = self._phrase(
                entry,
                letter=letter,
                step=self._step_name(step),
                score=show_marks(result.earned.get(part, _NO_MARKS)),
                marks=show_marks(exercise.marks[step]),
                verdict=verdict and self.words["verdicts"][verdict.status],
            )
            yield step, line, verdict

    def report(self, results: Sequence[Result], feedback_files: Mapping[str, str]) -> str:
        scores = [result.score for result in results if result.score is not None]
        exercises = {task.exercise.id: task.exercise for task in self.key.tasks}
        most = max(result.max_score for result in results)
        return self._render(
            "report.html.j2",
            **_overview(results),
            most=most,
            code=self.key.code,
            worths={id: one.worth for id, one in exercises.items()},
            bars=tallies.histogram(scores, most),
            problems=tallies.by_problem(tallies.on_their_own_sheet(results)),
            feedback_files=feedback_files,
        )

    def summary(self, results: Sequence[Result], **values: object) -> str:
        return self._render("summary.txt.j2", **_overview(results), **values)

    def _render(self, name: str, **values: object) -> str:
        return self.wording.render(
            f"classroom/{name}",
            title=self.key.title,
            words=self.words,
            cause=self.cause,
            reteach=reteach,
            message_of=lettered_message,
            number=show_marks,
            as_typed=self.wording.phrases.answer,
            clean=_clean,
            wrap=_wrapped,
            step_name=self._step_name,
            phrase=self._phrase,
            steps_of=self._steps_of,
            for_teacher=self.for_teacher,
            **values,
        )


def _overview(results: Sequence[Result]) -> dict[str, object]:
    scores = [float(result.score) for result in results if result.score is not None]
    judged = tallies.on_their_own_sheet(results)
    return {
        "results": results,
        "statuses": Counter(result.status for result in results),
        "scores": scores,
        "mean": statistics.fmean(scores) if scores else None,
        "median": statistics.median(scores) if scores else None,
        "to_look_at": [result for result in results if result.doubts or result.doubtful_steps],
        "waiting": [result for result in results if result.waiting],
        "judged": len(judged),
        "mistakes": tallies.by_mistake(judged),
    }


def _filled(pattern: str, details: Mapping[str, str]) -> str:
    return filled(pattern, **{name: _clean(text) for name, text in details.items()})


def _clean(text: object, longest: int = _LONGEST_ECHO) -> str:
    """A user's text on one line, of a length that leaves the page usable."""
    line = printable(squeezed(str(text)))
    return line if len(line) <= longest else line[: longest - 1] + "…"


@lru_cache(maxsize=1024)
def _wrapped(text: str, indent: int = 0) -> str:
    margin = " " * indent
    return textwrap.fill(printable(squeezed(text)), _WIDTH, initial_indent=margin, subsequent_indent=margin)
