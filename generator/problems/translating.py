"""Retells the stories and the bank's problems in another language. A teacher's own words stay as they are."""

from dataclasses import replace

from pcagen.checker.model import Exercise
from pcagen.generator.problems import bank
from pcagen.generator.problems.stories import stories
from pcagen.templates.phrases import Phrasebook


def translated(exercise: Exercise, source: Phrasebook, target: Phrasebook) -> Exercise:
    problem = exercise.problem
    if not (problem and problem.text):
        return exercise
    for story in stories():
        theirs, ours = story.worded(source), story.worded(target)
        if (
            problem.data
            and problem.features == theirs.labels
            and problem.text == theirs.tell(problem.data, source)
        ):
            told = replace(problem, text=ours.tell(problem.data, target), features=ours.labels)
            return replace(exercise, problem=told)
    for name in bank.names():
        old, new = (phrases.table(f"problem_bank/{name}.yaml") for phrases in (source, target))
        if (exercise.title, problem.text) == (old.get("title"), old.get("problem", {}).get("text")):
            is_named_alike = [*problem.features] == old["problem"].get("features")
            features = tuple(new["problem"]["features"]) if is_named_alike else problem.features
            told = replace(problem, text=new["problem"]["text"], features=features)
            return replace(exercise, title=new["title"], problem=told)
    return exercise
