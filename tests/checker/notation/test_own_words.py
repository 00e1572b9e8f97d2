"""What is typed beside a decimal comma, and in another language's words."""

from fractions import Fraction
from random import Random

import pytest

from pcagen.checker import check
from pcagen.checker.grading.choices import read_choice
from pcagen.checker.support.errors import UnreadableError
from pcagen.checker.support.wording import speaking
from pcagen.templates.phrases import Phrasebook
from pcagen.templates.tables import OWN_LANGUAGES, Tables

# The eigenvalues are 22 and 2, and PC1 is (2, 1).
COVARIANCE = {"covariance": [[18, 8], [8, 6]]}
TABLES = {
    "language.yaml": "decimal_mark: comma",
    "checker/typed_words.yaml": """{and: "und, y", sqrt: "Wurzel, Wurzel aus, racine carrée de",
        pc: HK, or: oder, one: eine, components: Komponente, not: "nicht, pas",
        about: etwa, percent: Prozent}""",
    "checker/choices.yaml": """{"yes": "ja, sí, eindeutig", "no": "nein, ce n'est pas unique",
        rising: steigend, falling: fallend}""",
}


@pytest.fixture(autouse=True)
def a_mixture_of_languages(tmp_path, monkeypatch):
    (tmp_path / "xx/checker").mkdir(parents=True)
    for name, text in TABLES.items():
        (tmp_path / "xx" / name).write_text(text, "utf-8")
    monkeypatch.setenv(OWN_LANGUAGES, str(tmp_path))
    with speaking(Phrasebook(Tables(language="xx").table, "xx")):
        yield


@pytest.mark.parametrize(
    ("step", "text", "status"),
    [
        *(("eigenvalues", text, "correct") for text in ("22 und 2", "22 y 2", "22 and 2", "22; 2", "22, 2")),
        ("eigenvalues", "[22,0; 2,0]", "correct"),
        ("eigenvalues", "λ1 = 22 UND λ2 = 2", "correct"),
        *(("eigenvalues", text, "correct") for text in ("12 +- 10", "λ1/2 = 12 ± 10", "22,0 und 2,0.")),
        ("eigenvalues", "λ1/2 = 12 ± 9", "wrong"),
        ("eigenvalues", "22 und 3", "wrong"),
        ("eigenvalues", "22 oder 2", "unreadable"),
        ("trace", "Wurzel 576", "correct"),
        ("trace", "Wurzel aus 24", "wrong"),
        ("pc1", "[2; 1]/racine carree de 5", "correct"),
        ("pc1", "(0,894; 0,447)", "correct"),
        ("pc1", "(0.894, 0.447)", "correct"),
        ("pc1", "0,894 y 0,447", "correct"),
        ("pc1", "HK1 = 0,894 x + 0,447 y", "correct"),
        ("pc1", "0.447 y + 0.894 x", "correct"),
        ("pc1", "0.894 y + 0.447 x", "wrong"),
        ("pc1", "y = 1, x = 2", "correct"),
        ("pc1", "y = 1 y x = 2", "correct"),
        ("evr", "etwa 91,7 Prozent", "correct"),
        *(
            ("evr", text, "correct")
            for text in ("5,5/6", "1,1/1,2", "11/12,0", "0,917 (91,7 %)", "11/12 (0,917)")
        ),
        ("evr", "0'917", "correct"),
        ("trace", "24'000", "unreadable"),
        ("covariance", "[18,8; 8,6]", "correct"),
        ("k", "eine Komponente", "correct"),
    ],
)
def test_own_words_and_english_are_both_read(step, text, status):
    assert check(COVARIANCE | {"threshold": 0.9}, {step: text}).answer[step].status == status


def test_a_comma_never_groups_thousands_unless_a_point_stands_beside_it():
    def read(text):
        return (
            check({"covariance": [[1500, 0], [0, 250]]}, {"trace": text})
            .answer["trace"]
            .entry.numbers[0]
            .value
        )

    assert (read("1,750"), read("1,750.0"), read("1.750,0")) == (Fraction(7, 4), 1750, 1750)


@pytest.mark.parametrize("step", ["mean", "covariance", "scores", "centered", "projected", "eigenvalues"])
def test_the_form_that_a_sheet_shows_is_read_as_it_was_meant(step):
    chance, givens = Random(step), {"data": [[1000, 2], [3000, 1], [4000, 7], [0, 5]]}
    shapes = {"covariance": (2, 2), "scores": (4,), "centered": (4, 2), "projected": (4, 2)}

    def typed(shape):
        if shape:
            return f"[{'; '.join(typed(shape[1:]) for _ in range(shape[0]))}]"
        meant.append(chance.choice(["3", "-12", "1.5", "0.05", "-1.234", "17/83", "2.750"]))
        return meant[-1].replace(".", ",")

    for _ in range(30):
        meant = []
        text = typed(shapes.get(step, (2,)))
        entry = check(givens, {step: text}).answer[step].entry
        assert [number.value for number in entry.numbers] == [*map(Fraction, meant)], text


@pytest.mark.parametrize(
    ("text", "option"),
    [
        ("Ja.", "yes"),
        ("si", "yes"),
        ("yes", "yes"),
        ("y", "yes"),
        ("Ce n’est pas unique", "no"),
        ("steigend, weil beide wachsen", "rising"),
        ("steigend oder fallend", None),
        ("sí y no", None),
        ("eindeutig nicht", None),
        ("steigend nicht", None),
        ("steigend, nicht fallend", "rising"),
        ("ja nein", None),
    ],
)
def test_a_choice_is_read_unless_it_is_taken_back(text, option):
    options = ("yes", "no", "rising", "falling")
    if option:
        assert read_choice(text, options) == option
    else:
        with pytest.raises(UnreadableError, match="ja, nein, steigend, fallend"):
            read_choice(text, options)


@pytest.mark.parametrize(("language", "singulars"), [("de", ["1"]), ("es", ["1"]), ("fr", ["0", "1", "1,5"])])
def test_each_language_has_its_plural_rule(language, singulars):
    phrases = Phrasebook(Tables(language=language).table, language)
    assert [*filter(phrases.is_singular, ["0", "1", "1,5", "2", "10", "21"])] == singulars
