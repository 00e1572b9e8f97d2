"""The final value of each step, as the last line of its working and for the marking scheme."""

from pcagen.checker.steps import component_index
from pcagen.checker.support.limits import FEATURES
from pcagen.generator.worked import components, moments, projection
from pcagen.generator.worked.desk import Desk
from pcagen.generator.worked.maths import LONGEST, Equation, Maths, equation, row, wrapped

# Steps whose entries are named one by one (λ₁ = 5, λ₂ = 1), and the symbol of an entry.
_LISTED = {
    "std": "std",
    "eigenvalues": "eigenvalue",
    "singular_values": "singular_value",
    "evr": "share",
    "cumulative": "cumulative",
    "pc1_correlations": "loading",
}
_SYMBOLS = {"k": "kept", "projected_covariance": "eigenvalues", **_LISTED}
# Steps whose working is short enough to stand between their name and their value.
_WORKING = {
    "centered": moments.centered_working,
    "trace": moments.trace_working,
    "determinant": moments.determinant_working,
    "error": projection.error_working,
}
_WITHOUT_RESULT = ("data", "standardized")


def name_of(desk: Desk, step: str) -> Maths:
    index = component_index(step)
    if index is not None:
        return desk.symbol("component", index)
    match step:
        case "trace":
            return moments.trace_symbol(desk)
        case "determinant":
            return moments.determinant_symbol(desk)
        case "cu":
            return row(desk.matrix, " ", desk.symbol("candidate"))
        case "raw_pc1":
            return desk.symbol("component", components.RAW)
        case "new_score":
            return desk.symbol("score", projection.NEW)
        case "evr" if not desk.problem.working:
            return desk.symbol("share", 0)
        case "scores":
            return desk.symbol("score")
    return desk.symbol(_SYMBOLS.get(step, step))


def _direction(desk: Desk, step: str) -> list[Equation]:
    """A component's exact direction, where its unit vector can only be given in decimals."""
    index = component_index(step)
    if index is None or desk.problem.unit or not desk.solution.spectrum.exact:
        return []
    found = desk.solution.components[index]
    direction = desk.write.point(found.direction)
    needed = isinstance(found.length, float) and not direction.rounded
    return [equation(desk.symbol("direction", index), direction)] if needed else []


def result(desk: Desk, step: str) -> list[Equation]:
    """Each value exactly, with decimals beside it. A choice has none."""
    if step in _WITHOUT_RESULT:
        return []
    write = desk.write
    working = list(_WORKING[step](desk)) if step in _WORKING else []
    step = desk.solution.first_error if step == "correction" else step
    value = desk.solution.value(step)
    if isinstance(value, str):
        return []
    if not isinstance(value, tuple):
        return [equation(name_of(desk, step), *working, *write.forms(value, flat=True))]
    if isinstance(value[0], tuple):
        rows = projection.reconstructed(desk) if step == "reconstruction" else value
        forms = write.matrices_over_root(rows) if step == "projected" else write.matrices(rows)
        return [equation(name_of(desk, step), *working, *forms)]
    # Somebody's working lists every share, and so does its correction.
    if step == "evr" and not desk.problem.working:
        return [equation(name_of(desk, step), *write.forms(value[0], flat=True))]
    if step in _LISTED and len(value) <= LONGEST:
        return [
            equation(desk.symbol(_LISTED[step], i), *write.forms(x, flat=True)) for i, x in enumerate(value)
        ]
    return [
        *_direction(desk, step),
        equation(
            name_of(desk, step), *write.points(value, LONGEST if step == "scores" else FEATURES, wrapped)
        ),
    ]
