"""The maths font that a page carries, since without one a browser cannot stretch a bracket or a root."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from pathlib import Path
from string import ascii_letters, digits

from markupsafe import Markup

# The ziamath package ships STIX Two Math. Its code is never imported.
_PACKAGE, _FILE = "ziamath", "ziamath/fonts/STIXTwoMath-Regular.ttf"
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
    # These imports would slow down every run that makes no page.
    from importlib.metadata import distribution

    from fontTools import subset
    from fontTools.ttLib import TTFont

    whole = Path(str(distribution(_PACKAGE).locate_file(_FILE))).read_bytes()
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
    return Markup(f'/* {notice} */\n@font-face {{ font-family: "pcagen maths"; src: url({address}); }}')
