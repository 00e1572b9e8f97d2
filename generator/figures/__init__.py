"""Figures: the geometry is worked out here, and templates/figures gives it its look and its words."""

from pcagen.generator.figures.choice import sheet_figures, solution_figures
from pcagen.generator.figures.given import statement_figures

__all__ = ["sheet_figures", "solution_figures", "statement_figures"]
