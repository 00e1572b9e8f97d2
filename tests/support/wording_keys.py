"""The keys of the English wording."""

from pcagen.templates.environment import Wording

WORDING = Wording()


def entries(key):
    entry = WORDING.phrases.entry(key)
    if isinstance(entry, str) or set(entry) == {"one", "other"}:
        return {key}
    return {inner for name in entry for inner in entries(f"{key}.{name}")}
