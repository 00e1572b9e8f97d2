"""--language, from the sheet to the feedback. The language is a teacher's own, spelt in Cyrillic."""

import gzip
import json
import re
import zipfile
from base64 import b64decode
from html import unescape

import pseudo_language
import pytest
from click.testing import CliRunner
from printing import pdf_text
from pseudo_language import CODE, spelt

from pcagen.checker.cli import main as pcacheck
from pcagen.checker.exercise_file.reader import read_file
from pcagen.checker.questions import QUESTIONS
from pcagen.checker.support.errors import InputError
from pcagen.generator import make_practice, make_quiz, make_sheet, solve
from pcagen.generator.problems.cells import CELLS
from pcagen.templates.tables import OWN_LANGUAGES

# Names of programs and of people, the functions of formulas, and what is typed as it stands.
NO_WORDS = {*QUESTIONS, "sqrt", "det", "scikit", "learn", "Kaiser"}
# LaTeX, a program's output, an address, a file's name and a sheet's code.
NO_PROSE = (
    r"(?s)\\(?:begin|end)\{\w+\}|\\[a-zA-Z]+|~~~~.*?~~~~|\]\([^)]*\)|&\w+;|\b\w{3}-\w{3}\b|\.\d+(?:em|ex|pt)"
)
EVERYTHING = {"cells": [*CELLS], "seed": 3, "language": CODE}


@pytest.fixture(scope="module", autouse=True)
def language(tmp_path_factory):
    home = tmp_path_factory.mktemp("languages")
    pseudo_language.write(home)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(OWN_LANGUAGES, str(home))
        yield


def english_in(text):
    """Its words in Latin letters, and its numbers with a decimal point."""
    found = re.findall(r"[A-Za-z][a-z_]{2,}\d*|\d\.\d+", re.sub(NO_PROSE, " ", text))
    return {word for word in found if word not in NO_WORDS and not re.fullmatch(r"\w_\w*|choice\d", word)}


def shown(html):
    html = re.sub(r"(?s)<(script|style|pre)\b.*?</\1>", " ", html)
    spoken = re.findall(r'\b(?:alt|aria-label|title|placeholder|data-form)="([^"]*)"', html)
    pictures = (b64decode(one).decode() for one in re.findall(r'svg\+xml;base64,([^"]*)', html))
    return unescape(" ".join([re.sub(r"<[^>]*>", " ", html), *spoken, *map(shown, pictures)]))


def test_sheets_and_solutions_of_every_cell_have_no_english(tmp_path):
    make_sheet(EVERYTHING, tmp_path, bank=["scaling", "story"], format="md,html")
    for name in ("student/sheet", "teacher/solutions"):
        page = (tmp_path / f"{name}.html").read_text("utf-8")
        assert f'<html lang="{CODE}">' in page
        assert english_in(shown(page)) == set()
        assert english_in((tmp_path / f"{name}.md").read_text("utf-8")) == set()
    comments = re.findall("#.*", (tmp_path / "student/answer.yaml").read_text("utf-8"))
    assert english_in(" ".join(comments)) == set()


def test_an_exam_and_its_marking_scheme_have_no_english(tmp_path):
    make_sheet(EVERYTHING, tmp_path, exam=True, versions=1, format="md", seed=4)
    for name in ("student/A/sheet", "teacher/A/solutions", "teacher/marking-scheme"):
        assert english_in((tmp_path / f"{name}.md").read_text("utf-8")) == set()


def test_the_practice_page_has_no_english(tmp_path):
    page = make_practice(EVERYTHING, tmp_path, variants=1).page.read_text("utf-8")
    bodies = [json.loads(gzip.decompress(b64decode(one))) for one in re.findall(r'"body": "([^"]*)"', page)]
    assert len(bodies) == len(CELLS)
    assert english_in(" ".join(map(shown, [page, *(body["html"] for body in bodies)]))) == set()


def test_a_quiz_has_no_english_and_keeps_the_numbers_that_moodle_reads(tmp_path):
    def quiz(language):
        made = make_quiz(EVERYTHING, "moodle", tmp_path / f"{language}.xml", variants=1, language=language)
        return unescape(made.file.read_text("utf-8"))

    ours, keys = quiz(CODE), r"[=%](-?[\d.]+:[\d.]+)"
    assert re.findall(keys, ours) == re.findall(keys, quiz("en")) != []
    texts = re.findall(r"(?s)<(?:questiontext|generalfeedback)\b.*?<text>(.*?)</text>", ours)
    # The one point is that of the example of what to type.
    assert english_in(shown(re.sub(rf"{keys}|CDATA|-0\.123\d*", " ", " ".join(texts)))) == set()


def test_a_pdf_sets_decimal_commas_tight_and_lists_with_semicolons(tmp_path):
    givens = {"data": [[1.5, 2], [2.5, 4], [0.5, 1.5]]}
    (file,) = solve(givens, tmp_path / "s.pdf", ask={"mean": "1.5", "trace": 1}, language=CODE).files
    text = pdf_text(file.read_bytes())
    assert re.search(r"\(1,5; ?2,5\)", text) and "qq" in text
    assert english_in(text) == set()


def test_a_key_keeps_its_language_and_can_be_printed_in_another(tmp_path):
    def made(name, **options):
        key = read_file(make_sheet({"format": "md"}, tmp_path / name, **options).key)
        return key.language, key.sheet, key.exercises

    chosen = {"cells": "G,N", "bank": "scaling", "seed": 5}
    english, ours = made("en", **chosen), made("ru", **chosen, language=CODE)
    assert (english[:2], ours[0]) == (("", ours[1]), CODE)
    assert made("again", from_=tmp_path / "ru/teacher/key.yaml") == ours
    assert made("back", from_=tmp_path / "ru/teacher/key.yaml", language="en") == english
    assert made("forth", from_=tmp_path / "en/teacher/key.yaml", language=CODE) == ours
    assert english_in(solve(tmp_path / "ru/teacher/key.yaml").markdown) == set()


def test_a_student_is_read_and_answered_in_the_language_of_the_file(tmp_path):
    key = make_sheet(
        {"bank": "story", "format": "md", "language": CODE}, tmp_path, ask="forecast,mean:1.5,evr"
    ).key
    file = tmp_path / "student/answer.yaml"
    typed = {"forecast": spelt("falling"), "mean": f"35 {spelt('and')} 73", "evr": "[0,9; 0,1]"}
    text = re.sub(
        r"(?m)^ {6}(\w+):$", lambda found: f"{found[0]} {typed.get(found[1], '')}", file.read_text("utf-8")
    )
    file.write_text(text, "utf-8")
    for arguments in ([], ["--key", str(key), "--show-answers"]):
        said = CliRunner().invoke(pcacheck, [str(file), *arguments]).stdout
        assert spelt("2,5 of 3,5") in said and english_in(said) <= {"answer", "yaml"}
    (report,) = json.loads(CliRunner().invoke(pcacheck, [str(file), "--json"]).stdout)["exercises"]
    assert (report["score"], report["answer"]["forecast"]["status"]) == (2.5, "correct")
    file.write_text(text.replace("data: [", "data: [[x], "), "utf-8")
    assert CliRunner().invoke(pcacheck, [str(file)]).stderr.startswith(spelt("Error"))
    with zipfile.ZipFile(make_quiz({"from": key}, "gradescope", tmp_path / "g.zip").file) as bundle:
        assert f"pcagen/templates/languages/{CODE}/language.yaml" in bundle.namelist()


def test_a_teachers_templates_outrank_the_language(tmp_path):
    (tmp_path / "titles.yaml").write_text("default: Mine")
    made = solve({"covariance": [[5, 2], [2, 2]]}, ask=["trace"], language=CODE, templates=tmp_path)
    assert made.markdown.startswith(f"# Mine{spelt(': worked solutions')}")


def test_an_unknown_language_is_refused_with_those_that_there_are(tmp_path):
    (tmp_path / "a.yaml").write_text("format: 2\nlanguage: it\n")
    with pytest.raises(
        InputError, match=r"line 2: There is no language 'it'. Choose from en, de, es, fr, ru"
    ):
        read_file(tmp_path / "a.yaml")
