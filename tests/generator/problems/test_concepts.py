"""Cell Q and its bank: every answer is confirmed by numpy, and no habit of guessing pays."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from concept_claims import CHANGES, CLAIMS, PREMISES, Pca, close, holds, random_data

from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import ExerciseFile
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems import concepts as bank
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.key import keyed
from pcagen.generator.worked.records import record_of
from pcagen.templates.environment import Wording

WORDING = Wording()
BANK = bank.concepts()
DATA = random_data(40)
KEYS = [keyed(draw(Recipe(cells=("Q",), seed=seed))[0]) for seed in range(200)]


def text(concept, entry):
    return WORDING.say(f"{concept.key}.{entry}")


@cache
def always(name, option):
    return all(holds(name, option, PREMISES.get(name, lambda pca: pca)(pca)) for pca in DATA)


def confirmed(concept):
    """The answer by numpy alone: what its first example does not refute, and random data bear out."""
    name = concept.name
    examples = [Pca.of(example.problem) for example in concept.examples]
    options = (None,) if concept.is_statement else concept.options
    standing = [one for one in options if not examples or holds(name, one, examples[0])]
    assert all(always(name, one) for one in standing), name
    return ["true" if standing else "false"] if concept.is_statement else standing


def test_the_bank_is_large_and_each_concept_has_its_claim():
    assert len(BANK) >= 60
    assert set(BANK) == set(CLAIMS)


@pytest.mark.parametrize("concept", BANK.values(), ids=BANK)
def test_what_is_true_holds_on_random_data_and_what_is_false_fails_on_its_example(concept):
    assert confirmed(concept) == [concept.answer]
    if len(concept.examples) > 1:
        before, after = (Pca.of(example.problem) for example in concept.examples)
        assert close(CHANGES[concept.name](before).cov, after.cov)


def test_numpy_confirms_what_two_hundred_sheets_print():
    for key in KEYS:
        desk = Desk(key, WORDING)
        for (part, word), choice in zip(key.answer.items(), key.problem.choices, strict=True):
            concept = BANK[choice.about[0]]
            (right,) = confirmed(concept)
            assert record_of(part).ask(desk) == text(concept, "question")
            label = right if concept.is_statement else text(concept, f"options.{right}")
            assert record_of(part).options(desk)[word] == label
            for other in choice.words:
                status = grade(replace(key, answer={part: other})).answer[part].status
                assert status == ("correct" if other == word else "wrong")


def test_no_word_or_place_is_right_more_often_than_chance():
    counts = Counter(word for key in KEYS for word in key.answer.values())
    # The bounds are three standard deviations.
    assert all(abs(counts[word] - 300) < 37 for word in ("true", "false"))
    assert all(abs(counts[word] - 50) < 19 for word in "abcd")


@pytest.mark.parametrize("pick", [min, max])
def test_the_length_of_an_option_gives_nothing_away(pick):
    earned = []
    for concept in (one for one in BANK.values() if not one.is_statement):
        lengths = {name: len(text(concept, f"options.{name}")) for name in concept.options}
        picked = [name for name in lengths if lengths[name] == pick(lengths.values())]
        earned.append((concept.answer in picked) / len(picked))
    assert 0.15 <= np.mean(earned) <= 0.25


@pytest.mark.parametrize(
    "sign",
    [
        lambda words: len(words) > 88,
        lambda words: words.startswith("If"),
        lambda words: re.search(r"\b(never|always|any|all|every|no|none|cannot)\b", words.lower()),
        lambda words: "$" in words,
    ],
)
def test_the_wording_of_a_statement_gives_nothing_away(sign):
    rates = [
        np.mean([bool(sign(text(one, "question"))) for one in BANK.values() if one.answer == answer])
        for answer in ("true", "false")
    ]
    # A guess by this sign earns a half, and half of the difference.
    assert abs(rates[0] - rates[1]) < 0.12


def test_a_sheet_repeats_no_concept():
    for seed in range(5):
        sheet = draw(Recipe(cells=("Q",), count=8, seed=seed))
        assert len({choice.about for one in sheet for choice in one.problem.choices}) == 32


def test_a_students_file_shows_no_answer_and_a_graded_one_no_problem():
    for key in KEYS[:20]:
        blank, graded = (blank_answers([key], WORDING, graded=graded) for graded in (False, True))
        assert read_text(blank, "").exercises[0].problem == key.problem
        assert all(re.fullmatch("x[0-9a-f]{5}", option) for option in key.problem.choices[-1].options)
        assert graded == blank_answers(KEYS[:1], WORDING, graded=True)


def test_a_key_marks_without_the_bank_but_is_not_printed_from_another(monkeypatch):
    written = write_text(ExerciseFile((KEYS[0],)))
    monkeypatch.setattr(bank, "concepts", dict)
    (key,) = read_text(written, "").exercises
    assert grade(key).score == 5
    with pytest.raises(InputError, match="no longer has the concept"):
        keyed(key)


OWN = "mine:\n  question: Is it so?\n  answer: true\n  reason: It is.\n"


def test_a_teacher_adds_a_file(tmp_path):
    (tmp_path / "week-3.yaml").write_text(OWN)
    (concept,) = bank.read_concepts(tmp_path).values()
    assert (concept.key, concept.answer) == ("concepts/week-3.mine", "true")


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (OWN.replace("true", "maybe"), 3, "none of the options"),
        (OWN.replace("  reason: It is.\n", ""), 1, "'reason' is missing"),
        (OWN.replace("reason", "raeson"), 4, "reason"),
        (OWN.replace("so?", "$x?"), 2, "not closed"),
        (OWN.replace("so?", r"$\fracc{1}{2}$?"), 2, "fracc"),
        (OWN.replace("mine", "no. 1"), 1, "cannot be a name"),
        (OWN + OWN, 5, "mine"),
        (OWN + "  options: {a: this}", 5, "2 to 8"),
        (OWN + "  options:\n    a: this\n    b: this", 7, "repeats"),
        (OWN + "  examples:\n    - {covariance: [[1, 2], [2, 1]]}", 6, "eigenvalue"),
        (OWN + "  examples:\n    - {covariance: [[2, 1], [1, 2]], show: [scores]}", 6, "needs the data"),
    ],
)
def test_a_fault_in_the_bank_is_located(tmp_path, content, line, cause):
    (tmp_path / "own.yaml").write_text(content)
    with pytest.raises(InputError, match=rf"(?s)own\.yaml, line {line}\b.*{cause}"):
        bank.read_concepts(tmp_path)
