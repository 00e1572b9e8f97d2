"""One spelling for the names that people type as keys and choices."""

import re
import unicodedata
from functools import lru_cache

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@lru_cache(maxsize=1024)
def canonical(name: str) -> str:
    """`Centred`, `PC 1` and `singular-values` become `centered`, `pc1` and `singular_values`."""
    name = unicodedata.normalize("NFKC", name)
    name = re.sub(r"[\s_-]+", "_", name.strip().strip("\"'“”‘’").lower())
    return re.sub(r"pc_(?=[0-9])", "pc", name).replace("centred", "centered").replace("dise", "dize")


def truth_of(word: str) -> bool | None:
    """What a word for yes or no means. It is None for any other word."""
    return _TRUTHS.get(word.lower())
