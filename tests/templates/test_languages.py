"""The languages that we ship are whole, and the check that says so can fail."""

import re
from contextlib import nullcontext

import pseudo_language
import pytest
from click.testing import CliRunner
from printing import pdf_text

from pcagen.checker import check
from pcagen.checker.cli import main as pcacheck
from pcagen.checker.grading.choices import read_choice
from pcagen.checker.support.errors import InputError, UnreadableError
from pcagen.checker.support.wording import in_language, phrasebook
from pcagen.generator import make_sheet, solve
from pcagen.generator.cli import main
from pcagen.generator.problems.cells import CELLS
from pcagen.templates import translation
from pcagen.templates.tables import BUILT_IN, OWN_LANGUAGES
from pcagen.templates.translation import Translation

GIVENS = {"covariance": [[5, 2], [2, 2]]}
SHIPPED = sorted(path.parent.name for path in BUILT_IN.glob("languages/*/language.yaml"))
# These are English words in none of our languages.
ENGLISH_WORD = r"\b(?:[Tt]he|and|of|is|with|each|sample|feature|eigenvalue)\b"
# A decimal point, or a pair of numbers that a comma parts.
ENGLISH_NUMBER = r"\d\.\d+\b|\([-\u2212]?\d+, [-\u2212]?\d+\)"


@pytest.mark.parametrize("code", SHIPPED)
def test_a_shipped_language_is_whole(code):
    result = CliRunner().invoke(main, ["language", code])
    assert result.exit_code == 0, result.output


@pytest.mark.parametrize("code", SHIPPED)
def test_every_cell_prints_in_a_shipped_language(code, tmp_path):
    make_sheet({"cells": [*CELLS], "seed": 3, "language": code, "format": "md"}, tmp_path)
    for name in ("student/sheet.md", "teacher/solutions.md"):
        text = (tmp_path / name).read_text("utf-8")
        assert len(re.findall("(?m)^## ", text)) == len(CELLS)
        assert re.findall(ENGLISH_NUMBER, text) == []
        prose = re.sub(r"(?s)\$\$.*?\$\$|\$.*?\$|`.*?`|\]\(.*?\)", " ", text)
        assert re.findall(rf"{ENGLISH_WORD}|\{{\w+\}}", prose) == []


@pytest.mark.parametrize("code", SHIPPED)
def test_an_audit_writes_its_numbers_as_the_language_does(code, tmp_path):
    claims = "{eigenvalues: 6.5 and 0.5, pc1: '(3, 4)', evr: 0.4}"
    (tmp_path / "a.yaml").write_text(f"language: {code}\nproblem: {GIVENS}\nclaims: {claims}\n")
    said = CliRunner().invoke(pcacheck, [str(tmp_path / "a.yaml")]).stdout
    assert "26,6°" in said and re.findall(f"{ENGLISH_NUMBER}|{ENGLISH_WORD}", said) == []


@pytest.mark.parametrize("code", SHIPPED)
@pytest.mark.parametrize(
    "options",
    [
        "yes no",
        "true false",
        "rising falling flat",
        "first lesser neither",
        "neither eigenvalues direction both",
    ],
)
def test_each_word_for_a_choice_is_read_as_that_choice(code, options):
    with in_language(code):
        for option in options.split():
            for word in phrasebook().words(f"checker/choices.{option}"):
                assert read_choice(word, tuple(options.split())) == option, word


@pytest.mark.parametrize(
    ("text", "options", "option"),
    [
        ("PC1 ist nicht eindeutig", "yes no", "no"),
        ("ja wegen λ1 > λ2", "yes no", "yes"),
        ("nein, sie ist eindeutig", "yes no", None),
        ("nein, doch ja", "yes no", None),
        ("Der Trend ist fallend", "rising falling flat", "falling"),
        ("beides, bleibt gleich", "neither eigenvalues direction both", "neither"),
        ("nur die Eigenwerte", "neither eigenvalues direction both", "eigenvalues"),
        ("die Eigenwerte bleiben", "neither eigenvalues direction both", None),
        ("d.h. b", "a b c d", None),
    ],
)
def test_a_hurried_german_choice_is_read_as_it_was_meant_or_not_at_all(text, options, option):
    with in_language("de"), pytest.raises(UnreadableError) if option is None else nullcontext():
        assert read_choice(text, tuple(options.split())) == option


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv(OWN_LANGUAGES, str(tmp_path))
    english = {
        "language.singular": "one",
        "language.decimal_mark": "point",
        "lists.and": "{items} and {item}",
    }
    english["sheet/words.total"] = {"one": "{count} mark", "other": "{count} marks"}
    monkeypatch.setattr(translation, "english_entries", lambda: english)
    monkeypatch.setattr(pseudo_language, "english_entries", lambda: english)
    return pseudo_language.write(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, ["language", pseudo_language.CODE, *arguments])


@pytest.mark.parametrize(
    ("table", "text", "line"),
    [
        ("lists", "{}", "missing  lists.yaml: all of"),
        ("language", "singular: one", "missing  language.decimal_mark: point"),
        ("lists", "and: '{items} e {articolo}'", "broken   lists.and: It has lost {item}."),
        ("lists", "and: '{items} e {item} {altro}'", "Nothing fills {altro}."),
        ("lists", "and: '${items} e {item}'", "A formula is not closed."),
        ("lists", "and: '{items} e {item}'\nund: x", "unknown  lists.und"),
        ("sheet/words", "total: {one: un punto, other: punti}", "It has lost {count}."),
        ("sheet/words", "total: '{count} punti'", "the form of the English entry"),
        ("language", "singular: one\ndecimal_mark: virgola", "It must be point or comma."),
    ],
)
def test_a_fault_is_found_and_cannot_be_recorded_away(folder, table, text, line):
    assert run().exit_code == 0
    (folder / f"{table}.yaml").write_text(text)
    result = run("--record")
    assert result.exit_code == 1 and line in result.output


def test_reworded_english_is_stale_until_it_is_translated_again_or_kept(folder):
    translation.english_entries()["lists.and"] = "{items}, and {item}"
    assert "stale    lists.and: {items}, and {item}" in run("--record").output
    assert run("--keep", "lists.and").exit_code == 0
    translation.english_entries()["lists.and"] = "{items} & {item}"
    (folder / "lists.yaml").write_text("and: '{items} + {item}'")
    assert (run().exit_code, run("--record").exit_code, run().exit_code) == (1, 0, 0)


def test_a_teachers_unfinished_language_is_noted_and_a_broken_one_refused(folder):
    (folder / "lists.yaml").unlink()
    assert "still English: 1." in solve(GIVENS, ask=["trace"], language="ru").notes[0]
    (folder / "lists.yaml").write_text("and: '{items} e'")
    assert [one.kind for one in Translation(folder).findings()] == ["broken"]
    with pytest.raises(InputError, match="lost"):
        solve(GIVENS, ask=["trace"], language="ru")


# A plain space before one of these lets a French line start with it.
LOOSE_SIGN = r"\S [:;?!»](?![-:])|« "


def test_french_signs_stay_tied_to_their_words(tmp_path):
    plan = {"cells": [*CELLS], "seed": 3, "language": "fr", "format": "md"}
    make_sheet(plan, tmp_path / "home")
    make_sheet(plan, tmp_path / "hall", exam=True, versions=1, cells="O")
    for name in ("home/student/sheet.md", "home/teacher/solutions.md", "hall/student/A/sheet.md"):
        text = re.sub(r"(?s)~~~~.*?~~~~", "", (tmp_path / name).read_text("utf-8"))
        assert re.findall(rf"{LOOSE_SIGN}|[\w`]:[ *]", text) == [], name


@pytest.mark.parametrize("kind", ["html", "tex", "pdf"])
def test_a_french_page_has_a_space_before_the_colon_of_a_blank(kind, tmp_path):
    make_sheet({"cells": "H", "seed": 3, "language": "fr", "format": kind}, tmp_path)
    content = (tmp_path / f"student/sheet.{kind}").read_bytes()
    text = pdf_text(content) if kind == "pdf" else content.decode()
    assert re.search(r"(Nom|#2)[\s~]:", text) and "Nom:" not in text


def test_french_hints_and_feedback_keep_their_no_break_spaces(tmp_path):
    made = make_sheet({"cells": "A", "seed": 3, "language": "fr", "format": "md"}, tmp_path / "sheet")
    blank = (tmp_path / "sheet/student/answer.yaml").read_text("utf-8")
    file = tmp_path / "anne.yaml"
    file.write_text(
        blank.replace("  pc1:\n", "  pc1: (0; 0)\n").replace("  unique:\n", "  unique: bof\n"), "utf-8"
    )
    hints = CliRunner().invoke(pcacheck, [str(file)]).stdout
    CliRunner().invoke(pcacheck, [str(file), "--key", str(made.key), "--out", str(tmp_path / "marks")])
    (feedback,) = (tmp_path / "marks/feedback").iterdir()
    for text in (hints, feedback.read_text("utf-8")):
        assert "direction\u00a0:" in text and "«\u00a0bof\u00a0»" in text
        assert re.findall(LOOSE_SIGN, text) == []


@pytest.mark.parametrize(("code", "mark"), [("en", ";"), *((code, "|") for code in SHIPPED)])
def test_a_short_schemes_legend_names_the_mark_that_its_matrices_have(code, mark, tmp_path):
    (tmp_path / "class.csv").write_text("id,name\n1,Ann\n2,Bob\n")
    plan = {"cells": "A", "ask": "covariance", "seed": 3, "language": code, "format": "md", "exam": True}
    make_sheet(plan, tmp_path / "out", roster=tmp_path / "class.csv")
    text = (tmp_path / "out/teacher/marking-scheme.md").read_text("utf-8").replace("\\", "")
    assert re.findall(r"[“„«]\s?(.)\s?[”“»]", text) == [mark]
    row = r"−?[\d.,]+[,;] −?[\d.,]+"
    assert re.search(rf"{row} ?{re.escape(mark)} {row}", text)


@pytest.mark.parametrize("code", SHIPPED)
@pytest.mark.parametrize(
    "text", ["99,2 %", "99,2", "0,992", "p1 = 99,2%", "(99,2 %)", "0,992 (99,2 %)", "124/125 (0,992)"]
)
def test_a_share_with_a_decimal_comma_is_not_read_as_two_shares(code, text):
    with in_language(code):
        verdict = check({"eigenvalues": [992, 8]}, {"evr": text}).answer["evr"]
        assert (verdict.status, verdict.reading) == ("correct", "0,992")


@pytest.mark.parametrize(
    ("step", "text", "status"),
    [
        ("pc1", "Vect((2; 1))", "correct"),
        ("pc1", "Vect(2,1)", "correct"),
        ("pc1", "Vect((1; 2))", "wrong"),
        ("pc1", "2,1", "correct"),
        ("pc1", "1/√5 (2,1)", "correct"),
        ("pc1", "0,447 (-2,1)", "wrong"),
        ("pc1", "0,447 (2,1)", "correct"),
        ("evr", "6/7 (58,7 %)", "unreadable"),
        ("eigenvalues", "6,1", "correct"),
        ("eigenvalues", "6 puis 1", "correct"),
        ("evr", "6/7 soit 85,7 %", "correct"),
        ("evr", "86,14 %", "wrong"),
    ],
)
def test_what_a_french_student_types(step, text, status):
    with in_language("fr"):
        assert check(GIVENS, {step: text}).answer[step].status == status


def test_a_message_quotes_the_students_word_and_not_its_english():
    with in_language("fr"):
        assert "«\u00a0ou\u00a0»" in check(GIVENS, {"trace": "7 ou 8"}).answer["trace"].message
