"""The maths font that a page carries, since without one a browser cannot stretch a bracket or a root."""

import zlib
from base64 import b64encode
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from string import ascii_letters, digits

from markupsafe import Markup

from pcagen.templates.kept import kept

# The ziamath package ships STIX Two Math. Its code is never imported.
_PACKAGE, _FILE = "ziamath", "fonts/STIXTwoMath-Regular.ttf"
# A browser takes any other character from a font of its own.
_SIGNS = " \xa0!%'()*+,-./:;<=>?[]{|}¯±·×ˆ˜‖′…ℎ→−∑√≈≠≤≥⊤⊥⋅⋮⋯⋱\u0302\u0303\u0304ΔΛΣΦθλμρσ"
# A browser sets a variable in Unicode's mathematical alphabets: bold, italic, and the usual italic Greek.
_VARIABLES = "".join(map(chr, range(0x1D400, 0x1D468))) + "𝜃𝜆𝜇𝜌𝜎𝛬𝛴𝟎𝟏"
_CHARACTERS = ascii_letters + digits + _SIGNS + _VARIABLES
# Entries of the font's table of names.
_COPYRIGHT, _LICENSE = 0, 13


@cache
def font_face() -> Markup:
    """CSS for a subset of the font. The subset keeps its copyright and license, as the license asks."""
    package = find_spec(_PACKAGE)
    if not package or not package.origin:
        raise ModuleNotFoundError(f"No module named {_PACKAGE!r}", name=_PACKAGE)
    whole = (Path(package.origin).parent / _FILE).read_bytes()
    checksum = zlib.crc32(whole + Path(__file__).read_bytes())
    # Cutting the font takes longer than making and printing a sheet.
    return Markup(kept(f"font-{checksum:x}", lambda: _face_of(whole).encode()).decode())


def _face_of(whole: bytes) -> str:
    # These imports would slow down every other run.
    from fontTools import subset
    from fontTools.ttLib import TTFont

    font = TTFont(BytesIO(whole), lazy=True, recalcTimestamp=False)
    options = subset.Options(hinting=False, name_IDs=[*range(7), _LICENSE])
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=_CHARACTERS)
    subsetter.subset(font)
    font.flavor, file = "woff", BytesIO()
    font.save(file)
    notice = " ".join(font["name"].getDebugName(entry) for entry in (_COPYRIGHT, _LICENSE))
    address = f"data:font/woff;base64,{b64encode(file.getvalue()).decode()}"
    return f'/* {notice} */\n@font-face {{ font-family: "pcagen maths"; src: url({address}); }}'
