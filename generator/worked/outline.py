"""Which passages a solution shows: the parts that are asked, each after whatever it needs."""

from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.records import Passage, all_passages, passage_of


def outline_of(desk: Desk) -> list[Passage]:
    outline: list[Passage] = []

    def add(passage: Passage) -> None:
        if passage not in outline:
            for earlier in passage.shown_after(desk):
                add(passage_of(earlier))
            outline.append(passage)

    for part in desk.exercise.parts:
        add(passage_of(part))
    return [one for one in all_passages() if one not in outline and one.opens(desk, outline)] + outline
