"""The steps of the recipe. Each is declared once, in the module of its topic, and listed in its STEPS."""

import copyreg
import re

from pcagen.checker.steps import (
    candidate,
    components,
    loadings,
    moments,
    new_point,
    projection,
    shares,
    spectrum,
    what_if,
)
from pcagen.checker.steps.step import Form, Step, true_value
from pcagen.checker.support import limits

__all__ = ["STEPS", "Form", "Step", "find_step", "step_named", "true_value"]

_TOPICS = (what_if, moments, spectrum, components, candidate, projection, new_point, loadings, shares)
# Of the components, only pc1 is listed.
STEPS: dict[str, Step] = {step.name: step for topic in _TOPICS for step in topic.STEPS}


def find_step(name: str) -> Step | None:
    if name in STEPS:
        return STEPS[name]
    numbered = re.fullmatch(r"pc([1-9][0-9]?)", name)
    return (
        components.component(int(numbered[1]) - 1)
        if numbered and int(numbered[1]) <= limits.FEATURES
        else None
    )


def step_named(name: str) -> Step:
    step = find_step(name)
    assert step, name
    return step


# A step is known by its identity, so a verdict from another process must point to the step itself.
copyreg.pickle(Step, lambda step: (step_named, (step.name,)))
