"""A teacher's own parts are essay questions in every quiz, each after its problem."""

from xml.etree.ElementTree import fromstring, parse
from zipfile import ZipFile

import pytest

from pcagen.generator import make_quiz

WHY = {"markdown": "Why is $k$ small? {1:NUMERICAL:=1}", "marks": 2.5, "solution": "Because."}
PLAN = {
    "seed": 1,
    "variants": 2,
    "problems": [{"markdown": "Prove it.", "marks": 4}, {"cell": "H", "ask": "k", "extra": [WHY]}],
}


@pytest.fixture
def exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda format: make_quiz(PLAN, format).file


@pytest.mark.parametrize("format", ["moodle", "stack"])
def test_a_question_bank(exported, format):
    proof, why = parse(exported(format)).findall("question[@type='essay']")
    assert [one.findtext("defaultgrade") for one in (proof, why)] == ["4", "2.5"]
    text = why.findtext("questiontext/text")
    assert "continues the problem" in text and r"\(k\)" in text and "Because" not in text
    assert "Because" in why.findtext("graderinfo/text")
    assert "continues" not in proof.findtext("questiontext/text")


def test_a_moodle_quiz(exported):
    backup = ZipFile(exported("moodle-quiz"))
    quiz = fromstring(backup.read("activities/quiz_1/quiz.xml"))
    assert [one.text for one in quiz.iter("maxmark")] == ["4", "1", "2.5"]
    assert quiz.findtext(".//sumgrades") == "7.5"
    categories = fromstring(backup.read("questions.xml"))[1:]
    assert [one.findtext(".//qtype") for one in categories] == ["essay", "multianswer", "essay"]
    drawn = [one.text.split('"')[3] for one in quiz.iter("filtercondition")]
    assert drawn == [one.get("id") for one in categories]


def test_canvas(exported):
    package = ZipFile(exported("canvas"))
    root = fromstring(package.read(package.namelist()[1]))
    items = root.findall(".//{*}item")
    kinds = [[entry.text for entry in item.findall(".//{*}fieldentry")] for item in items]
    assert (kinds[0], kinds[-1]) == (["essay_question", "4"], ["essay_question", "2.5"])
    assert "eigenvalues" in items[-1].findtext("{*}presentation//{*}mattext")


def test_qti(exported):
    package = ZipFile(exported("qti"))
    test = fromstring(package.read("test.xml"))
    sections = test.findall(".//{*}assessmentSection")
    assert [one.get("title") for one in sections] == ["Problem 1", "Problem 2", "Problem 2 (b)"]
    item = fromstring(package.read(sections[2].find("{*}assessmentItemRef").get("href")))
    assert item.find(".//{*}extendedTextInteraction") is not None
    assert item.find("{*}responseProcessing") is None
    assert item.findtext("{*}outcomeDeclaration[@identifier='MAXSCORE']//{*}value") == "2.5"
