"""Grades simulated students, and prints how often each kind of unfairness occurs, by cell and by kind."""

import argparse
import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from simulations import ROWS


def line(name, cases, target):
    kept = [case for case in cases if not case.aside]
    counted = sum(case.counted for case in kept)
    share = counted / max(len(kept), 1)
    remarks = Counter(case.remark for case in kept if case.remark)
    notes = [f"{remark} {times / len(kept):.1%}" for remark, times in sorted(remarks.items())]
    if len(kept) < len(cases):
        notes.append(f"{len(cases) - len(kept)} set aside")
    flag = "!" if share > target else " "
    return f"  {name:<38}{counted:>6} of {len(kept):<6}{share:>7.2%} {flag} {', '.join(notes)}".rstrip()


def report(row, cases, brief):
    print(f"{row.title} (target {row.target:.1%})")
    print(line("all", cases, row.target))
    if aside := Counter(case.aside for case in cases if case.aside):
        print("  Set aside:", ", ".join(f"{reason} {times}" for reason, times in aside.most_common()))
    for field, names in () if brief else (("setting", row.settings), ("kind", row.kinds)):
        print()
        for name in names:
            if group := [case for case in cases if getattr(case, field) == name]:
                print(line(name, group, row.target))
    print(flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("students", nargs="?", type=int, default=10_000, help="in each row")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--row", action="append", choices=ROWS, help="only this row; may be repeated")
    parser.add_argument("--cell", action="append", default=[], help="only this cell, as the tables name it")
    parser.add_argument("--kind", action="append", default=[], help="only this kind of slip or style")
    parser.add_argument("--brief", action="store_true", help="only each row's total")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N failing cases of each row")
    parser.add_argument("--remark", help="show the cases with this remark instead, such as misnamed")
    options = parser.parse_args()
    for name in options.row or ROWS:
        cases = list(ROWS[name].cases(options.students, options.seed, options.cell, options.kind))
        report(ROWS[name], cases, options.brief)
        wanted = [
            case for case in cases if (case.remark == options.remark if options.remark else case.counted)
        ]
        for case in [case for case in wanted if not case.aside][: options.show]:
            print(f"---\n{case}")


if __name__ == "__main__":
    main()
