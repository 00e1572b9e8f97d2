"""Every step has all that each format needs, and its wording says what is true."""

import re
from dataclasses import replace
from fractions import Fraction
from html import escape
from itertools import product

import numpy as np
import pytest
from marking_runs import pcacheck
from own_problems import exact, with_every_part
from printing import save
from wording_keys import entries

from pcagen.checker.analysis import Analysis
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import Exercise, ExerciseFile, OwnPart, Problem
from pcagen.checker.questions import QUESTIONS, question_named
from pcagen.checker.questions.find_error import WORKABLE
from pcagen.checker.questions.report import grade
from pcagen.generator.exports.lms import canvas, moodle, stack
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.exports.practice.advice import on_steps
from pcagen.generator.exports.practice.problem import problem_html
from pcagen.generator.formats.document import Page
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.concepts import concepts
from pcagen.generator.problems.construct.chance import Chance
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.sheets.answer_form import answer_form
from pcagen.generator.sheets.marking_scheme import marking_scheme
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.key import keyed
from pcagen.generator.worked.records import all_passages, record_of
from pcagen.templates.environment import Wording
from pcagen.templates.tables import BUILT_IN

WORDING = Wording()
PLANE = Problem(
    data=exact([[1, 2], [4, 3], [5, 9], [2, 2]]),
    threshold=Fraction(9, 10),
    candidate=exact([[1, 2]])[0],
    point=exact([[3, 7]])[0],
    direction=exact([[1, 3]])[0],
)
SPACE = Problem(data=exact([[1, 2, 0], [4, 3, 1], [5, 9, 0], [2, 2, 7], [0, 1, 1]]))
SPECTRUM = Problem(eigenvalues=exact([[6, 3, 1]])[0])
AXES = Problem(components=exact([[1, 2], [-2, 1]]), mean=exact([[1, 2]])[0], point=exact([[3, 7]])[0])


def with_working():
    """Somebody's working shows every step that it can, and the last is wrong."""
    problem = replace(SPACE, threshold=Fraction(1, 10))
    right = keyed(Exercise(problem, marks=dict.fromkeys(WORKABLE, Fraction(1)))).answer
    marks = {name: Fraction(1) for name, question in QUESTIONS.items() if question.is_about_working}
    return Exercise(replace(problem, working=tuple({**right, "k": "3"}.items())), marks=marks)


CHANGED = {
    one.problem.change.kind: one.problem for one in draw(Recipe(cells=("P",), count=40, seed=1))
}.values()
CONCEPT = Problem(choices=(concepts()["flipped-component"].posed(Chance(1)),))
_PROBLEMS = (
    PLANE,
    replace(PLANE, standardize=True, unit=True, table=False),
    SPACE,
    SPECTRUM,
    AXES,
    CONCEPT,
    *CHANGED,
)
EXERCISES = [
    replace(exercise, id=str(number))
    for number, exercise in enumerate([*map(with_every_part, _PROBLEMS), with_working()], 1)
]


def quiz(wording):
    return Quiz([[exercise] for exercise in EXERCISES], wording)


FORMATS = {
    "sheet": lambda wording: documents.sheet(EXERCISES, Page(), wording).markdown,
    "answer file": lambda wording: blank_answers(EXERCISES, wording),
    "solution": lambda wording: documents.solutions(EXERCISES, Page(), wording).markdown,
    "scheme": lambda wording: marking_scheme([*map(keyed, EXERCISES)], Page(), wording).markdown,
    "moodle": lambda wording: moodle.export(quiz(wording)),
    "stack": lambda wording: stack.export(quiz(wording)),
    "canvas": lambda wording: canvas.export(quiz(wording)),
    "practice": lambda wording: "".join(problem_html(exercise, wording) for exercise in EXERCISES),
}


class Watched(Wording):
    """Notes each entry that is said, and fails on a placeholder that nothing fills."""

    def __init__(self):
        super().__init__()
        self.said, say = set(), self.phrases.say

        def watched(key, /, **values):
            self.said.add(key)
            entry = self.phrases.entry(key)
            for form in [entry] if isinstance(entry, str) else entry.values():
                assert set(re.findall(r"(?<![a-z])\{([a-z]\w*)\}", form)) <= set(values), key
            return say(key, **values)

        self.phrases.say = watched


def test_the_exercises_ask_every_question():
    assert {step for exercise in EXERCISES for step in exercise.parts} >= set(QUESTIONS)


def test_records_tables_and_templates_are_of_the_same_steps():
    families = {passage.family for passage in (*all_passages(), record_of("extra1"), record_of("drawing"))}
    assert families >= {question.family for question in QUESTIONS.values()}
    assert {path.stem for path in BUILT_IN.glob("steps/*.yaml")} == families
    assert {path.name for path in BUILT_IN.glob("solution/steps/*")} == {f"{one}.md.j2" for one in families}


def test_every_format_finds_all_it_needs_and_no_entry_is_left_over(monkeypatch):
    # What a forked worker says would go unseen.
    monkeypatch.setattr("pcagen.checker.support.workers._usable_cores", lambda: 1)
    wording = Watched()
    for write in FORMATS.values():
        write(wording)
    marks = {"drawing": Fraction(1), "extra1": Fraction(1)}
    own = [Exercise(PLANE, marks=marks, extra={"extra1": OwnPart("Why?")})]
    answer_form(own, Page(), blank_answers(own, wording), wording)
    documents.solutions(own, Page(), wording)
    # A solution names a choice by its topic. A summary of many problems can only number it.
    on_steps(["choice1"], wording)
    givens = (PLANE, SPACE, SPECTRUM, Problem(covariance=exact([[5, 2], [2, 2]])), AXES)
    for problem, standardize, unit, divisor in product(givens, (False, True), (False, True), ("n", "1")):
        exercise = with_every_part(replace(problem, standardize=standardize, unit=unit, divisor=divisor))
        for step in exercise.parts:
            assert record_of(step).ask(Desk(exercise, wording))
    groups = [
        f"steps/{path.stem}.{group}"
        for path in BUILT_IN.glob("steps/*.yaml")
        for group in WORDING.table(f"steps/{path.name}").keys() - {"hint", "mistakes", "solution"}
    ]
    assert {key for group in groups for key in entries(group)} - wording.said == set()


@pytest.mark.parametrize(
    ("format", "family", "entry"),
    [
        ("sheet", "std", "question"),
        ("answer file", "k", "typing"),
        ("solution", "pc", "title"),
        ("moodle", "scores", "quiz"),
        ("stack", "unique", "hint"),
        ("canvas", "cu", "quiz"),
        ("practice", "verdict", "options"),
    ],
)
def test_a_missing_entry_is_never_replaced_by_another(format, family, entry):
    wording = Wording()
    del wording.table(f"steps/{family}.yaml")[entry]
    with pytest.raises(Exception, match=entry):
        FORMATS[format](wording)


def test_the_class_report_names_every_step(tmp_path):
    exercises = tuple(map(keyed, EXERCISES))
    key, answers = (write_text(ExerciseFile(exercises, student)).encode() for student in ("", "s1"))
    save({"key.yaml": key, "inbox/s1.yaml": answers}, tmp_path)
    pcacheck(tmp_path / "inbox", "--key", tmp_path / "key.yaml", "--out", tmp_path / "out")
    report = (tmp_path / "out/report.html").read_text("utf-8")
    titles = [WORDING.step_name(step) for step in QUESTIONS]
    assert len(set(titles)) == len(titles)
    assert [title for title in titles if f">{escape(title)}</th>" not in report] == []


@pytest.mark.parametrize(
    "covariance", [[[5, 2], [2, 2]], [[2, 2], [2, 5]], [[5, -2], [-2, 2]], [[2, -2], [-2, 5]]]
)
def test_the_right_meaning_describes_the_component(covariance):
    problem = Problem(covariance=exact(covariance), features=("height", "age"))
    exercise = keyed(Exercise(problem, marks={"meaning": Fraction(1)}))
    weights = np.linalg.eigh(covariance)[1][:, -1]
    moving = "rise together" if weights.prod() > 0 else "opposite directions"
    heavier = f"{problem.features[np.abs(weights).argmax()]} has the larger weight"
    options = re.findall(r"^- `(\w)`: (.*)", documents.sheet([exercise], Page(), WORDING).markdown, re.M)
    assert len(options) == 4
    assert [word for word, label in options if moving in label and heavier in label] == [
        exercise.answer["meaning"]
    ]


@pytest.mark.parametrize("unit", [False, True])
@pytest.mark.parametrize("step", ["pc1", "pc2", "pc3", "raw_pc1"])
def test_length_1_is_asked_just_when_a_longer_vector_is_marked_wrong(step, unit):
    problem = replace(SPACE, unit=unit, standardize=True)
    longer = 3 * question_named(step).right_answer(Analysis(problem))
    exercise = Exercise(problem, marks={step: Fraction(1)}, answer={step: str(longer.round(8).tolist())})
    accepted = grade(exercise).answer[step].status == "correct"
    sheet = documents.sheet([exercise], Page(), WORDING).markdown
    assert ("Give it length 1." in sheet, "Any length will do." in sheet) == (not accepted, accepted)
    assert accepted != unit


def test_the_released_step_names_still_rename_steps(tmp_path):
    save({"step_names.yaml": b"mean: Mittelwert\npc: Hauptkomponente\ndata: Daten"}, tmp_path)
    solution = documents.worked_solution(draw(Recipe(cells=("A",), count=1, seed=1))[0], Wording(tmp_path))
    titles = set(re.findall(r"^::: step \(.\) (.*)", solution, re.M))
    assert titles >= {"Mittelwert", "Hauptkomponente 1", "Hauptkomponente 2", "Eigenvalues"}


def test_a_quiz_gives_the_teachers_own_hint(tmp_path):
    save({"steps/mean.yaml": b"hint: Spalten addieren."}, tmp_path)
    assert b"Spalten addieren." in moodle.export(Quiz([EXERCISES[:1]], Wording(tmp_path)))
