"""Figures: the geometry is worked out here, and templates/figures gives it its look and its words."""

from pcagen.generator.figures.given import statement_figures
from pcagen.generator.figures.suitable import sheet_figures, solution_figures

__all__ = ["sheet_figures", "solution_figures", "statement_figures"]
