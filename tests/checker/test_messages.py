"""The checker's messages come from the wording in use, and the source asks only for what is there."""

import ast
import re
from pathlib import Path

import pytest

from pcagen import checker
from pcagen.checker import notation
from pcagen.checker.exercise_file.reader import read_text
from pcagen.checker.support.errors import InputError, UnreadableError
from pcagen.checker.support.wording import phrasebook, speaking
from pcagen.templates.phrases import Phrasebook

TABLE_OF_CALL = {
    "NotationError": "checker/notation.",
    "AmbiguousError": "checker/notation.",
    "error": "checker/exercise_file.",
    "worded": "",
    "say": "",
}


def requests():
    for path in Path(checker.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            match call:
                case ast.Call(
                    ast.Name(name) | ast.Attribute(attr=name), [ast.Constant(str(key)), *_], values
                ):
                    names = {value.arg for value in values}
                    if name in TABLE_OF_CALL and " " not in key and None not in names:
                        yield TABLE_OF_CALL[name] + key, names


def test_every_entry_that_the_source_names_exists_and_gets_its_values():
    found = list(requests())
    assert len(found) > 80
    for key, values in found:
        assert set(re.findall(r"\{(\w+)\}", str(phrasebook().entry(key)))) <= values, key


def test_no_message_is_kept_from_an_earlier_wording():
    def shouted(entry):
        if isinstance(entry, dict):
            return {name: shouted(value) for name, value in entry.items()}
        return re.sub(r"\{\w+\}|([a-z])", lambda found: (found[1] or "").upper() or found[0], entry)

    def messages():
        with pytest.raises(UnreadableError) as entry:
            notation.read("1e999")
        with pytest.raises(InputError) as file:
            read_text("problem:\n  data: 1/0", "f")
        return f"{entry.value} {file.value}"

    english, built_in = messages(), phrasebook()
    with speaking(Phrasebook(lambda name: shouted(built_in.table(name)))):
        assert re.findall("[a-z]+", messages()) == ["f", "data"]
    assert messages() == english


def test_readable_input_reads_no_table():
    with speaking(Phrasebook(pytest.fail)):
        assert read_text("problem:\n  data: [1 - 2, 3; 4, 5]\nanswer:\n  mean: 1", "f").exercises
        assert str(notation.read("1 000/2 + 1 000", lambda typed: True)) == "[1, 1, 0]"
