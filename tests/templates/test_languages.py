"""The languages that we ship are whole, and the check that says so can fail."""

import pseudo_language
import pytest
from click.testing import CliRunner

from pcagen.checker.support.errors import InputError
from pcagen.generator import solve
from pcagen.generator.cli import main
from pcagen.templates import translation
from pcagen.templates.tables import OWN_LANGUAGES
from pcagen.templates.translation import Translation

GIVENS = {"covariance": [[5, 2], [2, 2]]}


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
