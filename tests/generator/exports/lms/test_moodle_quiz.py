"""The finished Moodle quiz holds the questions of the XML export, which test_marking.py marks."""

import base64
import re
import tracemalloc
from dataclasses import replace
from fractions import Fraction

import pytest
from moodle_backup import Backup, stored_answers
from own_problems import exact
from quiz_readers import cloze_parts, questions, shown
from quiz_students import RECIPES, WORDING, exercises_of, quiz_of

from pcagen.checker.model import Exercise, Problem
from pcagen.checker.support import archive
from pcagen.generator.exports.lms import moodle, moodle_quiz, moodle_text
from pcagen.generator.exports.lms.quiz import Quiz
from pcagen.generator.formats.document import Figure
from pcagen.generator.worked.key import keyed

# Moodle's bits for the times at which a student may review something.
DURING, JUST_AFTER, WHILE_OPEN, CLOSED = 0x10000, 0x1000, 0x100, 0x10
STORED_AS = {
    "NUMERICAL": ("numerical", None),
    "MULTICHOICE": ("multichoice", "0"),
    "MULTICHOICE_V": ("multichoice", "1"),
}


def both_exports(quiz):
    backup = Backup(moodle_quiz.export(quiz))
    stored = [question for _, variants in backup.slots() for question in variants]
    return backup, list(zip(stored, (one for _, one in questions(moodle.export(quiz))), strict=True))


def files_of(question, area):
    return {one.get("name"): base64.b64decode(one.text) for one in question.iterfind(f"{area}/file")}


@pytest.mark.parametrize("recipe", ["usual", "unit three"])
def test_each_question_is_stored_as_moodle_would_parse_it(recipe):
    quiz = quiz_of(**RECIPES[recipe])
    backup, pairs = both_exports(quiz)
    for exercise, (stored, imported) in zip(exercises_of(quiz), pairs, strict=True):
        assert stored.name == imported.findtext("name/text")
        assert stored.as_edited() == imported.findtext("questiontext/text")
        assert stored.solution == imported.findtext("generalfeedback/text")
        assert backup.files(stored, "generalfeedback") == files_of(imported, "generalfeedback")
        fields = iter(stored.fields)
        for part, marks in zip(cloze_parts(imported), exercise.parts.values(), strict=True):
            for parsed, field in zip(part.fields, fields, strict=False):
                assert (field.findtext("qtype"), field.findtext(".//layout")) == STORED_AS[parsed.kind]
                assert [
                    (right, shown(text), shown(said)) for right, text, said in stored_answers(field)
                ] == parsed.answers
                assert float(field.findtext("defaultmark")) == pytest.approx(
                    marks * parsed.weight / part.weight
                )
        assert not list(fields)


def test_a_slot_for_each_problem_with_its_marks(pcagen, tmp_path):
    said = pcagen(
        "export", "moodle-quiz", "--cells", "A,D", "--variants", "3", "--ask", "mean:0.5,pc1:2"
    ).output
    assert "Restore" in said and "closing date" in said
    backup = Backup((tmp_path / "pca-moodle-quiz.mbz").read_bytes())
    assert [(marks, [one.name for one in variants]) for marks, variants in backup.slots()] == [
        (2.5, [f"Problem {problem}, variant {variant}" for variant in (1, 2, 3)]) for problem in (1, 2)
    ]
    totals = (
        backup.quiz.findtext("sumgrades"),
        backup.quiz.findtext("grade"),
        backup.grade_item.findtext("grademax"),
    )
    assert totals == ("5", "5", "5")
    for tag in ("question", "answer"):
        ids = [one.get("id") for one in backup.documents["questions.xml"].iterfind(f".//{tag}[@id]")]
        assert len(set(ids)) == len(ids) > 6
    # Moodle recognizes a backup by the start of this file.
    start = backup.contents["moodle_backup.xml"][:200]
    assert re.match(rb'<\?xml version="1.0" encoding="UTF-8"\?>\s*<moodle_backup>\s*<information>', start)


def test_the_questions_are_never_held_whole(monkeypatch):
    quiz = quiz_of(20, cells=("A",))
    # One variant stands for all, so that only the packing is measured.
    question = moodle_quiz.cloze(quiz, keyed(quiz.slots[0][0]), "name")
    monkeypatch.setattr(quiz, "each_variant", lambda _: ((quiz.slots[0], at, question) for at in range(20)))
    moodle_quiz.export(quiz)
    tracemalloc.start()
    try:
        content = moodle_quiz.export(quiz)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < len(Backup(content).contents["questions.xml"])


def test_a_file_too_large_for_its_zip_is_refused(pcagen, tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "_MOST_BYTES", 100_000)
    said = pcagen("export", "moodle-quiz", "--cells", "A", "--variants", "3", expect=2).output
    assert "questions.xml" in said and "2 GB" in said
    assert not list(tmp_path.iterdir())


def test_only_the_total_shows_before_the_quiz_closes():
    quiz = Backup(moodle_quiz.export(quiz_of(cells=("A",)))).quiz
    times = {one.tag.removeprefix("review"): int(one.text) for one in quiz if one.tag.startswith("review")}
    # Without this one, Moodle 4.3 does not say what a question is worth.
    assert times.pop("maxmarks") == DURING | JUST_AFTER | WHILE_OPEN | CLOSED
    assert times.pop("marks") == JUST_AFTER | WHILE_OPEN | CLOSED
    assert times.pop("attempt") == DURING | CLOSED
    assert times == dict.fromkeys(
        ("correctness", "specificfeedback", "generalfeedback", "rightanswer", "overallfeedback"), CLOSED
    )
    assert (quiz.findtext("preferredbehaviour"), quiz.findtext("attempts_number")) == (
        "deferredfeedback",
        "1",
    )


def test_a_figure_in_a_question_travels_with_it(monkeypatch):
    figure, plain = Figure("cloud.svg", "<svg>é</svg>", "A cloud"), moodle_text.question
    monkeypatch.setattr(moodle_text, "question", lambda *given: replace(plain(*given), figures=(figure,)))
    backup, ((stored, imported),) = both_exports(quiz_of(cells=("A",)))
    expected = {"cloud.svg": "<svg>é</svg>".encode()}
    assert backup.files(stored, "questiontext") == files_of(imported, "questiontext") == expected


def test_users_text_stays_text():
    text = "{#1} {#} $@NULL@$ <b> & ]]> &amp;"
    problem = Problem(data=exact([[1, 2], [2, 1], [4, 7], [5, 9]]), text=text, features=(text, "y"))
    exercise = Exercise(problem, marks=dict.fromkeys(("mean", "meaning"), Fraction(1)))
    backup, ((stored, _),) = both_exports(Quiz([[exercise]], WORDING, "$@NULL@$ <b>x</b>"))
    assert shown(stored.text).startswith(text)
    assert re.findall(r"\{#(\d*)\}", stored.text) == ["1", "2", "3"]
    assert text in shown(next(stored_answers(stored.fields[2]))[1])
    assert shown(backup.quiz.findtext("name")) == "$@NULL@$ <b>x</b>"
    written = b"".join(content for name, content in backup.contents.items() if name.endswith("quiz.xml"))
    assert b"$@" not in written and "$@" not in stored.text + stored.solution
