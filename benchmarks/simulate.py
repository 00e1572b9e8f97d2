"""Grades simulated students: honest ones who round, and ones who make a known mistake.

Usage: python benchmarks/simulate.py [STUDENTS]
"""

import sys
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))

from students import honest_failures, planted_outcomes

count = int(sys.argv[1]) if sys.argv[1:] else 10_000
for places in (3, 2):
    failures = honest_failures(count, places, seed=1)
    print(f"{places} decimals: {len(failures)} of {count} honest students lost a mark")
    for exercise, refused in failures[: 5 * (places == 3)]:
        print(f"  {refused} in {exercise}")
outcomes = Counter()
for (_, outcome), times in planted_outcomes(count, seed=1).items():
    outcomes[outcome] += times
print(f"{outcomes.total()} planted mistakes:", dict(outcomes))
