"""Retells our stories, studies and ready-made problems in another language. A teacher's own words stay."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.problems import bank
from pcagen.generator.problems.construct.studies import SAMPLES
from pcagen.generator.problems.stories import stories
from pcagen.templates.phrases import Phrasebook


class _Telling(NamedTuple):
    text: str
    features: tuple[str, ...]
    title: str = ""


def translated(exercise: Exercise, source: Phrasebook, target: Phrasebook) -> Exercise:
    problem = exercise.problem
    if not (problem and problem.text):
        return exercise
    for old, new in zip(_tellings(problem, source), _tellings(problem, target), strict=True):
        # Several problems of the bank have the same text.
        if old.text.strip() == problem.text and old.title in ("", exercise.title):
            names = dict(zip(old.features, new.features, strict=True))
            features = tuple(names.get(name, name) for name in problem.features)
            told = replace(problem, text=new.text.strip(), features=features)
            return replace(exercise, title=new.title or exercise.title, problem=told)
    return exercise


def _tellings(problem: Problem, phrases: Phrasebook) -> Iterator[_Telling]:
    """All that we might have said of these numbers, in the same order in every language."""
    if problem.data and problem.dimension == 2 and str(problem.rows) in phrases.entry("stories.counts"):
        for story in (one.worded(phrases) for one in stories()):
            yield _Telling(story.tell(problem.data, phrases), story.labels)
    for name, study in phrases.entry("studies").items():
        yield _Telling(phrases.say(f"studies.{name}.text", count=SAMPLES), (*study["features"].values(),))
    for name in bank.names():
        table = phrases.table(f"problem_bank/{name}.yaml")
        given = table.get("problem", {})
        yield _Telling(given.get("text", ""), (*given.get("features", ()),), table.get("title", ""))
