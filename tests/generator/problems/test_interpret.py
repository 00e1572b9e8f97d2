"""Cell N, judged by a student who has only the printed sheet, and by an SVD of the simulated data."""

import re
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache

import numpy as np
import pytest
import yaml
from oracle import number

from pcagen.checker import check
from pcagen.checker.exercise_file.reader import read_file, read_text
from pcagen.checker.exercise_file.writer import write_text
from pcagen.checker.model import STYLES, ExerciseFile
from pcagen.checker.questions.report import grade
from pcagen.checker.support.errors import InputError
from pcagen.generator import solve
from pcagen.generator.figures import solution_figures
from pcagen.generator.formats.tree import parse
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems.cells import interpret
from pcagen.generator.problems.draw import draw, draw_class
from pcagen.generator.problems.repeats import fingerprint
from pcagen.generator.sheets import documents
from pcagen.generator.sheets.answer_file import blank_answers
from pcagen.generator.worked.key import keyed
from pcagen.templates.environment import Wording

WORDING = Wording()
GIVENS = {
    "eigenvalues": "2.5, 0.4, 0.1",
    "components": "[[0.6, 0.8, 0], [0.8, -0.6, 0]]",
    "printed": "prcomp",
}


@cache
def studies():
    """The key of each of 200 seeds, with the data behind it. Three in four have the usual six features."""
    found, simulated = [], []
    simulate = interpret.simulated
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            interpret, "simulated", lambda *given: simulated.append(simulate(*given)) or simulated[-1]
        )
        for seed in range(200):
            (exercise,) = draw(Recipe(cells=("N",), seed=seed, features={0: 4, 1: 5}.get(seed % 8, 2)))
            every = {f"choice{at}": Fraction(1) for at, _ in enumerate(exercise.problem.choices, 1)}
            found.append((keyed(replace(exercise, marks=exercise.marks | every)), simulated[-1]))
    return found


def decimals(text):
    return np.array(re.findall(r"-?\d+\.\d*", text), dtype=float)


def as_read(key, places=10):
    """The eigenvalues and the weights, from the statement's text alone."""
    size, style = key.problem.dimension, key.problem.printed
    text = documents.statement(key, WORDING).markdown.split("![")[0]
    numbers = decimals(text)
    values, weights = numbers[:size], numbers[-3 * size :]
    values = values.round(places) ** 2 if style in ("prcomp", "summary") else values
    return values.round(places), weights.reshape(3, size) if style == "sklearn" else weights.reshape(
        size, 3
    ).T


def oracle_option(choice, values, axes, data):
    about = [int(one) - 1 for one in choice.about]
    if choice.rule == "elbow":
        # The tail begins at the point that lies furthest below the line from the first to the last.
        return str(np.argmax(np.linspace(values[0], values[-1], len(values)) - values))
    if choice.rule == "biplot":
        return str(data[:4, about[0]].argmax() + 1)
    if choice.rule == "arrows":
        return ("opposed", "unrelated", "together")[round(np.corrcoef(data.T)[*about]) + 1]
    if choice.rule == "drivers":
        return " ".join(map(str, sorted(np.argsort(axes[about[0]] ** 2)[-2:] + 1)))
    samples = np.zeros((3, len(values)))
    samples[:, about[1:]] = [[1, -1], [9, -1], [1, -9]]
    scores = samples @ axes[about[0]]
    return "positive" if scores.min() > 0 else "negative" if scores.max() < 0 else "depends"


def test_two_hundred_seeds_agree_with_an_svd_of_their_data():
    for key, data in studies():
        problem, (values, weights) = key.problem, as_read(key)
        assert np.allclose(data.mean(axis=0), 0) and np.allclose(data.std(axis=0, ddof=1), 1)
        _, singular, axes = np.linalg.svd(data)
        axes = axes[:3] * np.sign((axes[:3] * weights).sum(axis=1))[:, None]
        true = singular**2 / (len(data) - 1)
        assert np.abs(true - values).max() < 8e-4 and np.abs(axes - weights).max() < 5.1e-4
        if problem.biplot:
            assert np.abs(np.array(problem.biplot, dtype=float) - data @ axes[:2].T).max() < 0.0051
        running = true.cumsum() / true.sum()
        assert np.abs(number(key.answer["evr"]) - true / true.sum()).max() < 3e-4
        assert abs(number(key.answer["retained"]) - running[1]) < 3e-4
        assert int(key.answer["k"]) == 1 + np.sum(running < problem.threshold)
        assert int(key.answer["kaiser"]) == np.sum(true > 1)
        for at, choice in enumerate(problem.choices, 1):
            assert key.answer[f"choice{at}"] == choice.word_for(oracle_option(choice, true, axes, data)), key


@pytest.mark.parametrize("places", [3, 4, 7])
def test_shares_worked_from_the_printed_numbers_are_right(places):
    for key, _ in studies()[:40]:
        values, _ = as_read(key, places)
        for total in (values.sum(), len(values)):
            answer = {
                "evr": f"{values[0] / total:.{places}f}",
                "retained": f"{values[:2].sum() / total:.{places}f}",
            }
            verdicts = grade(replace(key, answer=answer)).answer
            assert [verdicts[name].status for name in answer] == ["correct"] * 2, (key, answer)


@pytest.mark.parametrize("places", [3, 7])
def test_further_steps_worked_from_the_printed_numbers_are_right(places):
    for key, _ in studies()[:20]:
        values, weights = as_read(key, places)
        loadings = weights.T * np.sqrt(values[:3])
        worked = {
            "eigenvalues": values,
            "cumulative": values.cumsum() / values.sum(),
            "loadings": loadings,
            "communalities": (loadings[:, :2] ** 2).sum(axis=1),
        }
        for name, value in worked.items():
            answer = {name: str(value.round(places).tolist())}
            assert grade(replace(key, answer=answer, marks={})).answer[name].status == "correct", (
                key,
                answer,
            )


def test_every_other_option_and_an_unsquared_deviation_are_wrong():
    for key, _ in studies()[:20]:
        roots = np.sqrt(as_read(key)[0])
        wrong = [("evr", f"{roots[0] / roots.sum():.4f}"), ("kaiser", str(int(key.answer["kaiser"]) + 1))]
        for at, choice in enumerate(key.problem.choices, 1):
            wrong += [(f"choice{at}", word) for word in choice.words if word != key.answer[f"choice{at}"]]
        for name, text in wrong:
            assert grade(replace(key, answer={name: text})).answer[name].status == "wrong", (key, name, text)


def test_fixed_guesses_earn_no_more_than_chance():
    usual = [key for key, _ in studies() if key.problem.dimension == 6]
    answers = {(part, 3): [key.answer[part] for key in usual] for part in ("k", "kaiser")}
    for key in usual:
        for at, choice in enumerate(key.problem.choices, 1):
            answers.setdefault((choice.rule, len(choice.options)), []).append(key.answer[f"choice{at}"])
    assert len(answers) == 7
    for (name, options), given in answers.items():
        chance, best = 1 / options, max(Counter(given).values()) / len(given)
        assert best < chance + 3 * np.sqrt(chance * (1 - chance) / len(given)), (name, Counter(given))


@pytest.mark.parametrize(("features", "counts"), [(4, {1, 2}), (5, {1, 2, 3}), (6, {1, 2, 3})])
def test_kaisers_rule_keeps_each_count_that_the_features_allow(features, counts):
    found = {int(key.answer["kaiser"]) for key, _ in studies() if key.problem.dimension == features}
    assert found == counts


def test_a_new_sample_is_stated_only_where_it_is_asked_and_makes_no_other_problem():
    (usual,), (asked,) = (draw(Recipe(cells=("N",), ask=ask)) for ask in ({}, {"new_score": 1}))
    assert (usual.problem.mean, usual.problem.point) == (None, None) and asked.problem.point
    assert fingerprint(usual.problem) == fingerprint(asked.problem)


@pytest.mark.parametrize("style", STYLES)
def test_a_class_shares_its_printout_and_its_key_reads_back(style, tmp_path):
    recipe = Recipe(cells=("N",), seed=1, printed=style, plot="biplot")
    keys = [keyed(sheet[0]) for sheet in draw_class([recipe], "abc", set())]
    assert {(key.problem.printed, bool(key.problem.biplot)) for key in keys} == {(style, True)}
    (tmp_path / "key.yaml").write_text(write_text(ExerciseFile(tuple(keys))), encoding="utf-8")
    assert [one.problem for one in read_file(tmp_path / "key.yaml").exercises] == [
        key.problem for key in keys
    ]


def test_an_answer_file_has_only_the_deviations_that_r_printed():
    for key in [key for key, _ in studies() if key.problem.shows_deviations][:30]:
        text = blank_answers([key], WORDING)
        givens = yaml.safe_load(text)["exercises"][0]["problem"]
        assert "eigenvalues" not in givens
        assert np.allclose(np.square(givens["sdev"]), as_read(key)[0], atol=3e-4)
        assert read_text(text, "answer.yaml", untidy=True).exercises[0].problem == key.problem


def test_a_teacher_can_paste_the_deviations_from_r():
    """These are of USArrests, which comes with R."""
    pasted = {
        "sdev": "1.5748783 0.9948694 0.5971291 0.4164494",
        "components": "[[0.536, 0.583, 0.278, 0.543], [0.418, 0.188, -0.873, -0.167]]",
        "standardize": True,
    }
    (key,) = solve(pasted).exercises
    assert "[1] 1.5749 0.9949 0.5971 0.4164" in documents.statement(key, WORDING).markdown
    assert read_text(write_text(ExerciseFile((key,))), "key.yaml").exercises[0].problem == key.problem
    report = check(pasted, {"eigenvalues": "2.480, 0.990, 0.357, 0.173", "evr": "0.6201", "kaiser": "1"})
    assert report.all_correct and not report.faults


def test_a_summary_has_the_decimals_that_r_gives_each_column():
    from_r_4_6 = [
        "Importance of components:",
        "                          PC1    PC2     PC3",
        "Standard deviation     1.5811 0.6325 0.31623",
        "Proportion of Variance 0.8333 0.1333 0.03333",
        "Cumulative Proportion  0.8333 0.9667 1.00000",
    ]
    (key,) = solve(GIVENS | {"printed": "summary"}).exercises
    assert "\n".join(from_r_4_6) in documents.statement(key, WORDING).markdown


def test_a_file_that_a_yaml_library_has_saved_again_is_read_alike():
    keys = tuple(replace(key, id=str(at)) for at, (key, _) in enumerate(studies()[:3], 1))
    saved = yaml.safe_dump(yaml.safe_load(write_text(ExerciseFile(keys))))
    read = read_text(saved, "answer.yaml", untidy=True).exercises
    assert [one.problem for one in read] == [key.problem for key in keys]


@pytest.mark.parametrize("style", ["prcomp", "sklearn"])
def test_names_in_a_printout_stay_text(style):
    names = ["```", "~~~~ $x$", "a\n```\n# b"]
    (key,) = solve(GIVENS | {"printed": style, "features": names}).exercises
    kinds = [node.kind for node in parse(documents.statement(key, WORDING).markdown)]
    assert kinds == ["paragraph", "code_block", "figures"]


@pytest.mark.parametrize(
    "change",
    [
        {"printed": "spss"},
        {"components": "[[3, 4, 0], [4, -3, 0]]"},
        {"components": "[0.6, 0.8, 0]"},
        {"eigenvalues": "2.5, 1/3, 0.1", "printed": "table"},
        {"eigenvalues": "", "sdev": "1.5, -0.6, 0.3"},
        {"biplot": "[[1, 2, 3], [4, 5, 6]]"},
    ],
)
def test_what_cannot_be_printed_is_refused(change):
    with pytest.raises(InputError, match=r"printout|biplot"):
        check(GIVENS | change, {"evr": "0.8"})


def test_a_table_gets_a_biplot_with_the_signs_of_its_solution(tmp_path):
    data = np.random.default_rng(0).normal(size=(12, 3)).round(1) * [3, 2, 1]
    np.savetxt(tmp_path / "table.csv", data, "%.1f", ",", header="up,out,far", comments="")
    (key,) = solve(tmp_path / "table.csv").exercises
    (figure,) = (one for one in solution_figures(key, WORDING) if "biplot" in one.name)
    columns = decimals(key.answer["components"]).reshape(3, 3)[:, :2]
    assert np.allclose(decimals(figure.alt.split(":")[1]).reshape(3, 2), columns, atol=1e-3)
