"""What a step may need of a problem. Each function names what is lacking, or returns None."""

from collections.abc import Callable

from pcagen.checker.analysis import Analysis, tied_with

Need = Callable[[Analysis], str | None]


def data(analysis: Analysis) -> str | None:
    return None if analysis.problem.data else "the data, and this problem has none"


def matrix(analysis: Analysis) -> str | None:
    return "data or a covariance matrix, not only eigenvalues" if analysis.problem.eigenvalues else None


def features(analysis: Analysis, at_least: int) -> str | None:
    present = analysis.problem.dimension
    return None if present >= at_least else f"at least {at_least} features, and this problem has {present}"


def every_feature_varies(analysis: Analysis) -> str | None:
    return None if (analysis.covariance.diagonal() > 0).all() else "every feature to vary"


def threshold(analysis: Analysis) -> str | None:
    return "a threshold under 'problem'" if analysis.problem.threshold is None else None


def candidate(analysis: Analysis) -> str | None:
    return None if analysis.problem.candidate else "a candidate vector under 'problem'"


def point(analysis: Analysis) -> str | None:
    return None if analysis.problem.point else "a new point under 'problem'"


def unique_pc1(analysis: Analysis) -> str | None:
    return "a unique PC1, and here the largest eigenvalue is tied" if analysis.is_tied(0) else None


def no_ties(analysis: Analysis) -> str | None:
    # Components with eigenvalue zero give zero scores, whichever of them are chosen.
    tied = any(analysis.is_tied(index) for index, value in enumerate(analysis.eigenvalues) if value)
    return "eigenvalues that all differ" if tied else None


def clean_cut(analysis: Analysis) -> str | None:
    keep, values = analysis.problem.keep, analysis.eigenvalues
    split = keep in tied_with(values, keep - 1) and values[keep]
    return "the last kept eigenvalue to exceed the first dropped one" if split else None


def unequal_weights(analysis: Analysis) -> str | None:
    if analysis.problem.dimension == 2 and not analysis.is_tied(0):
        first, second = abs(analysis.vectors[:, 0])
        if min(first, second, abs(first - second)) > 1e-9:
            return None
    return "two features whose weights in PC1 are unequal and not zero"


def faulty_working(analysis: Analysis) -> str | None:
    from pcagen.checker.questions.find_error import errors_in

    return None if errors_in(analysis) else "a 'working' with an error in it under 'problem'"
