"""What a student is told. A hint teaches the step, and never states its value."""

from typing import NamedTuple


class Advice(NamedTuple):
    # Completes "Likely cause: …" in an audit.
    cause: str
    hint: str
    reteach: str


ADVICE = {
    "zero-vector": Advice(
        "the zero vector was taken for an eigenvector",
        "The zero vector satisfies Cu = λu for every λ, but it has no direction, so it is no eigenvector. "
        "Fix one entry at a non-zero value and solve for the rest.",
        "(C − λI)u = 0 has a whole line of solutions: show how to choose a non-zero one.",
    ),
    "wrong-divisor": Advice(
        "the wrong divisor was used",
        "This is what another divisor gives. Check which one the problem states, and that you divided by it "
        "once.",
        "When to divide by n − 1 and when by n, and that the divisor scales eigenvalues but not components.",
    ),
    "wrong-component": Advice(
        "it belongs to another component",
        "This belongs to another eigenvalue. Components are numbered from the largest eigenvalue down: "
        "check which λ you used.",
        "Sort the eigenvalues first, and keep each eigenvector with its own eigenvalue.",
    ),
    "not-orthogonal": Advice(
        "tied components were not chosen at right angles",
        "This is an eigenvector, but components must also be perpendicular: its dot product with each of "
        "your earlier components must be zero.",
        "Under a tie the components are free to turn, but must still be chosen at right angles.",
    ),
    "not-normalized": Advice(
        "the component was not scaled to length 1",
        "The direction is used without being scaled to length 1. Divide the vector by its length first.",
        "A dot product measures distance along a direction only when the vector has length 1.",
    ),
    "not-centered": Advice(
        "the data were not centered",
        "This is what the raw data give. Subtract each column's mean first.",
        "PCA describes spread around the mean: show what goes wrong when the data are not centered.",
    ),
    "not-standardized": Advice(
        "raw and standardized data were mixed up",
        "Raw and standardized data are mixed up here. Check whether this step is about the covariance "
        "matrix or the correlation matrix.",
        "Covariance against correlation: which one a question asks for, and why the answers differ.",
    ),
    "sign-slip": Advice(
        "a sign was lost",
        "One sign is wrong, and the sizes are right. Follow each minus sign through this step.",
        "Quick checks for signs: the trend of the points, centered columns that sum to zero, and Cu = λu.",
    ),
    "transposed-data": Advice(
        "rows and columns were swapped",
        "Rows and columns are swapped. Rows are samples: means run down the columns, and the covariance "
        "matrix is XᵀX over the divisor, with one row and column for each feature.",
        "Rows are samples and columns are features, so C has one row and one column for each feature.",
    ),
    "sigma-for-lambda": Advice(
        "eigenvalues were confused with singular values or standard deviations",
        "Eigenvalues and singular values are mixed up. An eigenvalue is a variance: λ = σ² over the "
        "divisor, and shares are taken of the eigenvalues.",
        "λ is a variance, √λ a standard deviation, and σ² = λ times the divisor.",
    ),
    "wrong-roots": Advice(
        "the characteristic polynomial was solved wrongly",
        "These add up to the trace, but their product is not the determinant. Check the constant term of "
        "the characteristic polynomial, then its roots.",
        "Check eigenvalues twice: their sum is the trace and their product is the determinant.",
    ),
    "wrong-total": Advice(
        "the share was taken of the wrong total",
        "A share is one eigenvalue over the sum of all of them, and a cumulative share adds those up. "
        "Check what you divided by, and which of the two is asked.",
        "Total variance is the trace, the sum of all eigenvalues; single against cumulative shares.",
    ),
    "k-off-by-one": Advice(
        "the count stopped at the wrong component",
        "Compare each cumulative share with the threshold, and stop at the first that is at least as large. "
        "A share equal to the threshold meets it.",
        "k is the first count whose cumulative share is at least the threshold; equal is enough.",
    ),
    "rows-for-columns": Advice(
        "eigenvectors were read from the rows of V",
        "This is a row of the matrix of eigenvectors, or its entries are in the wrong order. The "
        "eigenvectors are the columns: test yours with Cu = λu.",
        "Eigenvectors are the columns of V, and their entries follow the order of the features.",
    ),
    "entry-slip": Advice(
        "one entry was miscopied or miscalculated",
        "One entry is wrong, and the rest are right. Work that one again.",
        "Checks that catch slips: centered columns sum to 0, C is symmetric, eigenvalues sum to the trace.",
    ),
}

_FOR_ONE_STEP = {
    (
        "wrong-divisor",
        "mean",
    ): "A mean is the column's sum over the number of rows, whatever the divisor of C is.",
    ("not-centered", "new_score"): "Subtract the mean of the data from the new point before you project it.",
    (
        "not-centered",
        "reconstruction",
    ): "The mean is missing. Center before projecting, and add it back after.",
    ("sign-slip", "new_score"): "Its sign disagrees with your scores. Use the same PC1 for both.",
}

_METHOD = {
    "forecast": "Look at the givens again, and compare your forecast with your arithmetic.",
    "first_error": "Redo the working from the top, and stop at the first step where you disagree with it.",
    "correction": "Find the first wrong step, and work it again from the steps before it.",
    "mean": "Add up each column, and divide by the number of rows.",
    "centered": "Subtract each column's mean from that column. Each centered column sums to zero.",
    "covariance": "Multiply two centered columns entry by entry, add up, and divide by the divisor.",
    "std": "A standard deviation is the square root of a variance on the diagonal of the covariance matrix.",
    "correlation": "Divide each covariance by the standard deviations of its two features.",
    "cu": "Each entry of Cu is one row of C times the vector.",
    "trace": "The trace is the sum of the diagonal, which is also the sum of the eigenvalues.",
    "determinant": "Work out the determinant again. It equals the product of the eigenvalues.",
    "singular_values": "Singular values are the square roots of the eigenvalues of XᵀX, for the centered X.",
    "eigenvalues": "Solve det(C − λI) = 0, and put the largest first. The sum of the roots is the trace.",
    "verdict": "First see whether Cu is a multiple λu. If so, see whether any eigenvalue is larger than λ.",
    "unique": "PC1 is unique, up to sign and length, exactly when the largest eigenvalue is not repeated.",
    "meaning": "PC1's signs tell whether the features move together, and its sizes which weighs more.",
    "scores": "Multiply each centered row by the unit PC1. The scores sum to zero.",
    "new_score": "Subtract the mean from the point, and multiply by the unit PC1.",
    "pc1_correlations": "Multiply each weight of the unit PC1 by √λ, and divide by that feature's deviation.",
    "projected": "Multiply the centered data by the matrix whose columns are the unit components, in order.",
    "projected_covariance": "Components are uncorrelated, and each one's variance is its eigenvalue.",
    "reconstruction": "Multiply each kept score by its unit component, add these up, and add the mean.",
    "error": "What a reconstruction loses is the variance of the dropped components.",
    "evr": "Divide each eigenvalue by the sum of all the eigenvalues.",
    "cumulative": "Add up the shares from the largest down. The last sum is the whole.",
    "k": "Add up the shares from the largest down, until they reach the threshold.",
}
_COMPONENT_METHOD = "Cu is not a multiple of this vector. Solve (C − λI)u = 0 again, and test with Cu = λu."


def hint(mistake: str | None, step: str) -> str:
    """Without a known mistake, a reminder of the step's method."""
    if mistake is None:
        return _METHOD.get(step, _COMPONENT_METHOD)
    return _FOR_ONE_STEP.get((mistake, step)) or ADVICE[mistake].hint


def reteach(mistake: str) -> str:
    return ADVICE[mistake].reteach
