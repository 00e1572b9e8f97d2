"""The long lists of options stand under headings."""

import re

import pytest

from pcagen.generator.commands.sections import SECTIONS
from pcagen.generator.plans.options import PAGE, QUIZ, SHEET, spelling
from pcagen.generator.plans.plan import OPTIONS


@pytest.mark.parametrize(("command", "product"), [("sheet", SHEET), ("export", QUIZ), ("practice", PAGE)])
def test_every_option_is_listed_once_and_the_common_ones_first(pcagen, command, product):
    _, *pieces = re.split(r"^(\w[^:\n]*):$", pcagen(command, "--help").stdout, flags=re.M)
    sections = [re.findall(r"^  (?:-h, )?--([\w-]+)", text, re.M) for text in pieces[1::2]]
    own = [spelling(name) for name, one in OPTIONS.items() if product[0] in one.products]
    assert sorted(name for names in sections for name in names) == sorted([*own, "help", "version"])
    assert (pieces[0], sections[0][0]) == ("Common options", "cells")
    assert {"seed", "out"} <= set(sections[0])
    assert "PLAN" not in "".join(pieces)
    assert all(0 < len(names) <= 12 for names in sections)


def test_the_headings_name_only_options_that_exist():
    assert set(" ".join(SECTIONS.values()).split()) <= OPTIONS.keys()
