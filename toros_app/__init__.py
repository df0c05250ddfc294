"""Toros y vacas. Only the names in `toros_app.engine.__all__` are public; the rest is internal."""

__version__ = "1.0.0"
