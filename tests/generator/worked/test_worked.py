"""What a worked solution shows is true, tidy, and no wider than a page."""

import re
import shutil
import subprocess
from dataclasses import replace
from fractions import Fraction
from functools import cache
from math import gcd, inf

import numpy as np
import pytest
from arithmetic import chains, check_arithmetic, formulas, value
from own_problems import exact, own_problem, with_every_part

from pcagen.checker.model import Exercise, Problem
from pcagen.generator.formats.document import Page
from pcagen.generator.plans.recipe import Recipe
from pcagen.generator.problems import bank
from pcagen.generator.problems.cells import CELLS
from pcagen.generator.problems.draw import draw
from pcagen.generator.sheets import documents
from pcagen.generator.worked.maths import Equation
from pcagen.templates.environment import Wording

WORDING = Wording()
BANK = [one for name in bank.names() for one in bank.read(name) if not bank.is_broken(one)]
# Cell Q has no numbers of its own.
WORKED = tuple(letter for letter in CELLS if letter not in "OQ")
RECIPES = {
    "medium": Recipe(cells=WORKED, count=6, seed=1),
    "easy, n": Recipe(cells=WORKED, count=2, seed=2, level="easy", divisor="n"),
    "hard": Recipe(cells=tuple("AEGIK"), count=4, seed=3, level="hard", unit=True),
    "three features": Recipe(cells=tuple("ABCDEIK"), count=4, seed=4, features=3, rows=6),
    "covariance": Recipe(cells=tuple("ABCDEFJ"), count=3, seed=5, given="covariance"),
    "centered, undivided": Recipe(cells=tuple("ADIK"), count=2, seed=6, centered=True, divisor="1"),
    "other parts": Recipe(
        cells=tuple("ACEFIK"),
        count=2,
        seed=7,
        rows=6,
        ask=dict.fromkeys(("new_score", "cumulative", "pc1_correlations", "k"), Fraction(1)),
    ),
}
UNTIDY = {
    "two signs": r"[+-]\s*[+-]",
    "a factor of one or zero": r"(?<![\d._^{/])[01] ?(\\lambda|\\mu|a_|\\sqrt)",
    "minus zero": r"-\s?0\.0+(?!\d)|(?:^|[(=&,]) ?-0(?![.\d])",
    "a denominator of one": r"\}\{1\}",
    "Python's spelling": r"\de[-+]\d|None|Fraction|nan|inf",
}


@cache
def worked_solutions(group):
    exercises = draw(RECIPES[group]) if group in RECIPES else map(own_problem, range(120))
    return [(exercise, documents.worked_solution(exercise, WORDING)) for exercise in exercises]


def by_numpy(problem):
    """What the symbols of a solution stand for."""
    known = {}
    if not problem.has_spectrum:
        return known, None
    if problem.data:
        data = np.array(problem.data, float)
        centered = data - data.mean(axis=0)
        matrix = centered.T @ centered / problem.divide_by
        known |= {rf"\bar{{x}}_{{{j}}}": mean for j, mean in enumerate(data.mean(axis=0), 1)}
        known |= {
            "X": data.squeeze(),
            "X_c": centered.squeeze(),
            r"\bar{\mathbf{x}}": data.mean(axis=0).squeeze(),
        }
    else:
        matrix = (
            np.array(problem.covariance, float)
            if problem.covariance
            else np.diag(np.array(problem.eigenvalues, float))
        )
    known |= {f"c_{{{i + 1}{j + 1}}}": entry for (i, j), entry in np.ndenumerate(matrix)}
    name = "R" if problem.standardize else "C"
    known["C"] = matrix.squeeze()
    if problem.standardize and problem.has_matrix:
        matrix = matrix / np.sqrt(np.outer(np.diag(matrix), np.diag(matrix)))
    values = np.linalg.eigvalsh(matrix)[::-1]
    known |= {name: matrix.squeeze(), rf"\operatorname{{tr}}({name})": values.sum()}
    known |= {f"p_{{{i}}}": share for i, share in enumerate(values / values.sum(), 1)}
    known |= {f"P_{{{i}}}": share for i, share in enumerate(values.cumsum() / values.sum(), 1)}
    return known, values


@pytest.mark.parametrize("group", [*RECIPES, "own"])
def test_the_arithmetic_shown_is_true(group):
    for exercise, markdown in worked_solutions(group):
        assert check_arithmetic(markdown, by_numpy(exercise.problem)[0]) >= 3


@pytest.mark.parametrize("wrong", [r"$1 + 2 = 4$", r"$\frac{1}{3} = 0.333$", r"$2/\sqrt{5} \approx 0.896$"])
def test_false_arithmetic_would_be_noticed(wrong):
    with pytest.raises(AssertionError):
        check_arithmetic(wrong, {})


@pytest.mark.parametrize("group", ["hard", "three features", "easy, n"])
def test_each_characteristic_polynomial_has_the_eigenvalues_as_roots(group):
    seen = 0
    for exercise, markdown in worked_solutions(group):
        for left, *rest in (chain for tex in formulas(markdown) for chain in chains(tex)):
            # After a feature is copied, the quadratic is that of the two roots that are not zero.
            whole = not exercise.problem.standardize and not exercise.problem.change
            if rest == ["=", "0"] and left.startswith(r"\lambda^{") and whole:
                seen += 1
                for root in by_numpy(exercise.problem)[1]:
                    assert value(left, unknown=root)[0] == pytest.approx(0, abs=1e-7)
    assert seen > 5


@pytest.mark.parametrize("group", [*RECIPES, "own"])
def test_the_maths_is_tidy(group):
    for _, markdown in worked_solutions(group):
        for tex in formulas(markdown):
            for fault, pattern in UNTIDY.items():
                assert not re.search(pattern, tex), (fault, tex)
            for result in (chain[-1] for chain in chains(tex) if len(chain) > 1):
                for pair in re.findall(r"(?<![\d{.])(\d+)/(\d+)|\\frac\{(\d+)\}\{(\d+)\}", result):
                    assert gcd(*(int(part) for part in pair if part)) == 1, tex


@pytest.mark.parametrize("group", [*RECIPES, "own"])
def test_every_part_has_one_heading_and_one_answer(group):
    for exercise, markdown in worked_solutions(group):
        headings = re.findall(r"^::: step \((\w+)\)", markdown, re.M)
        assert headings == re.findall(r"^\*\*Answer \((\w+)\)", markdown, re.M)
        assert len(set(headings)) == len(headings) == len(exercise.parts)


@pytest.mark.parametrize("group", RECIPES)
def test_the_parts_are_worked_in_the_order_of_their_letters(group):
    for _, markdown in worked_solutions(group):
        letters = re.findall(r"^::: step \((\w+)\)", markdown, re.M)
        assert letters == sorted(letters)


@pytest.mark.parametrize("group", RECIPES)
def test_no_working_of_a_generated_problem_is_left_out_for_its_width(group, monkeypatch):
    solutions, links = worked_solutions(group), Equation.links
    monkeypatch.setattr(Equation, "links", lambda self, room: links(self, inf))
    for exercise, markdown in solutions:
        assert documents.worked_solution(exercise, WORDING) == markdown


def bank_solutions():
    return [(exercise, documents.worked_solution(exercise, WORDING)) for exercise in BANK]


def test_no_root_comes_out_of_decimals():
    for _, markdown in (*worked_solutions("hard"), *worked_solutions("medium"), *bank_solutions()):
        for chain in (chain for tex in formulas(markdown) for chain in chains(tex)):
            for left, relation, right in zip(chain[::2], chain[1::2], chain[2::2], strict=False):
                if relation == r"\approx" and re.search(r"\.\d{3}", left):
                    assert r"\sqrt" not in right, chain


def test_pc2_in_a_plane_really_is_pc1_with_its_entries_swapped():
    seen = 0
    for _, markdown in (*worked_solutions("hard"), *worked_solutions("medium"), *bank_solutions()):
        if turned := re.search(r"change one sign:\s+this gives \$(.+?)\$", markdown):
            seen += 1
            a, b = value(re.findall(r"\\mathbf\{w\}_\{1\} = (.+?)\$", markdown)[0])[0]
            assert tuple(value(turned[1])[0]) in (pytest.approx((b, -a)), pytest.approx((-b, a)))
    assert seen > 20


@pytest.mark.parametrize(
    ("problem", "step", "phrase"),
    [
        (Problem(data=exact([[1, 2], [2, 4], [3, 6]])), "scores", r"z = \sqrt{5}(-1, 0, 1)"),
        (Problem(covariance=exact([[5, 1], [1, 5]])), "forecast", "upward, but it is weak"),
        (Problem(covariance=exact([[5, -4], [-4, 5]])), "forecast", "is downward."),
        (Problem(eigenvalues=exact([[26999, 3001]])[0], threshold=Fraction(9, 10)), "k", "0.89997$ falls"),
        (Problem(data=exact([[1, 2], [2, 1], [3, 6]]), divisor="1"), "singular_values", "$C$ itself"),
    ],
)
def test_a_sentence_is_true_of_its_numbers(problem, step, phrase):
    assert phrase in documents.worked_solution(Exercise(problem, marks={step: Fraction(1)}), WORDING).replace(
        "\\,", ","
    )


@pytest.mark.parametrize(
    ("shares", "phrase"), [("[0.857, 1]", "cumulative shares"), ("[0.545, 0.091]", "wrong total")]
)
def test_a_wrong_share_is_explained_by_what_was_really_done(shares, phrase):
    problem = Problem(
        covariance=exact([[5, 2], [2, 2]]), working=(("eigenvalues", "[6, 1]"), ("evr", shares))
    )
    assert phrase in documents.worked_solution(Exercise(problem, marks={"first_error": Fraction(1)}), WORDING)


def test_a_lesson_is_about_steps_that_were_worked():
    for _, markdown in worked_solutions("other parts"):
        assert not re.search("Projecting on all|singular value", markdown)


@pytest.mark.parametrize("group", [*RECIPES, "own"])
def test_no_words_or_sentences_run_together(group):
    for _, markdown in worked_solutions(group):
        prose = re.sub(r"\$\$.+?\$\$|\$.+?\$", "§", markdown, flags=re.S)
        assert not re.findall(r".{9}(?:[a-z][(§]|[a-z§][.:][A-Z§]|§[a-z]|\w [.,:]).{9}", prose)


def titles(problem, *steps):
    exercise = Exercise(problem, marks=dict.fromkeys(steps, Fraction(1)))
    return re.findall(r"^::: step (.*)", documents.worked_solution(exercise, WORDING), re.M)


def test_a_solution_shows_what_the_parts_need_and_no_more():
    problem = Problem(data=exact([[1, 2], [2, 1], [3, 6]]))
    assert titles(problem, "mean") == ["(a) Mean"]
    assert titles(problem, "std") == ["Mean", "Centered data", "Covariance matrix", "(a) Standard deviations"]


@pytest.mark.parametrize(
    ("covariance", "phrase"),
    [
        ([[5, 2], [2, 2]], "all that PCA needs"),
        ([[2, 0], [0, 5]], "nothing to rotate"),
        ([[1, 2], [2, 4]], "lie on one line"),
        ([[3, 0], [0, 3]], "PC1 is not unique"),
        ([[5, -2], [-2, 2]], "A negative covariance"),
        ([[9, -1, 6], [-1, 2, 0], [6, 0, 8]], "all that PCA needs"),
    ],
)
def test_the_lesson_fits_the_problem_even_if_its_cell_is_mislabelled(covariance, phrase):
    exercise = Exercise(Problem(covariance=exact(covariance)), marks={"pc1": Fraction(1)})
    for cell in ("", "C", "D"):
        assert phrase in documents.worked_solution(replace(exercise, cell=cell), WORDING)


def test_each_cell_has_a_lesson_of_its_own():
    lessons = {}
    for exercise, markdown in worked_solutions("medium"):
        lessons.setdefault(exercise.cell, set()).add(markdown.split("What this problem shows")[1][:30])
    assert all(len(starts) == 1 for starts in lessons.values())
    assert len(set.union(*lessons.values())) == len(WORKED)


def test_a_tie_in_three_features_is_worked_by_gram_schmidt():
    exercise = with_every_part(Problem(covariance=exact([[3, 1, -1], [1, 3, 1], [-1, 1, 3]])))
    markdown = documents.worked_solution(exercise, WORDING)
    assert r"\left(\lambda - 1\right)\left(\lambda - 4\right)^{2}" in markdown
    assert "Gram–Schmidt" in markdown
    assert r"$\mathbf{w}_{2} = (1, -1, -2)$" in markdown


def test_a_long_table_is_abridged_in_the_solution_but_whole_on_the_sheet():
    data = exact(np.random.default_rng(0).normal(5, 2, (300, 9)).round(2))
    exercise = with_every_part(Problem(data=data, places=2))
    markdown = documents.solutions([exercise], Page(), WORDING).markdown
    assert len(markdown) < 32_000
    assert max(tex.count(r"\\") for tex in formulas(markdown)) < 30
    assert documents.statement(exercise, WORDING).markdown.count("| 300 |") == 2


def test_the_statistics_symbols_replace_the_default_ones():
    statistics = Wording(symbols="statistics")
    for exercise in draw(Recipe(cells=tuple(CELLS), seed=1)):
        texts = (
            make([exercise], Page(), statistics).markdown for make in (documents.sheet, documents.solutions)
        )
        maths = " ".join(formulas(" ".join(texts)))
        assert not re.search(r"\b[CVZd]\b|\\mathbf\{v\}|\b[cz]_", maths)


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="pdflatex is not installed")
def test_no_formula_is_wider_than_the_text_of_an_a4_page(tmp_path):
    shown = {
        tex.strip()
        for group in (*RECIPES, "own")
        for _, text in worked_solutions(group)
        for tex in formulas(text)
    }
    long = sorted(tex for tex in shown if len(tex) > 60)
    boxes = "\n".join(rf"\setbox0\hbox{{$\displaystyle {tex}$}}\typeout{{WIDTH \the\wd0}}" for tex in long)
    (tmp_path / "widths.tex").write_text(
        rf"\documentclass[11pt]{{article}}\usepackage{{amsmath}}\begin{{document}}{boxes}\end{{document}}"
    )
    command = ["pdflatex", "-halt-on-error", "widths.tex"]
    log = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stdout
    widths = [float(width) / 72.27 * 25.4 for width in re.findall(r"WIDTH ([\d.]+)pt", log)]
    assert [(width, tex) for width, tex in zip(widths, long, strict=True) if width > 170] == []
