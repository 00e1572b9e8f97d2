"""A language whose words are spelt in Cyrillic, so that whatever is still English stands out."""

import re
from string import ascii_lowercase, ascii_uppercase

import yaml

from pcagen.templates.translation import Translation, english_entries

CODE = "ru"
_LOWER = "абвгдежзиклмнопрстуфхцчшщэ"
_LETTERS = str.maketrans(ascii_lowercase + ascii_uppercase, _LOWER + _LOWER.upper())
_KEPT = r"(\$[^$]*\$|\{\w+\}|&\w+;|\[\]\(box\))"


def spelt(text):
    pieces = re.split(_KEPT, text)
    pieces[::2] = [re.sub(r"(?<=\d)\.(?=\d)", ",", piece.translate(_LETTERS)) for piece in pieces[::2]]
    return "".join(pieces)


def _translated(key, entry):
    if key.startswith("abbreviations."):
        return "qq"
    if isinstance(entry, dict):
        return {form: spelt(text) for form, text in entry.items()}
    settings = {
        "language.singular": "below-two",
        "language.decimal_mark": "comma",
        "page/words.language": CODE,
    }
    return [*map(spelt, entry)] if isinstance(entry, list) else settings.get(key, spelt(entry))


def write(home):
    """Returns the language's folder, in `home`."""
    tables = {}
    for key, entry in english_entries().items():
        *groups, name = key.split(".")
        table = tables
        for group in groups:
            table = table.setdefault(group, {})
        table[name] = _translated(key, entry)
    for name, table in tables.items():
        path = home / CODE / f"{name}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.dump(table, Dumper=yaml.CSafeDumper, allow_unicode=True), "utf-8")
    Translation(home / CODE).record()
    return home / CODE
