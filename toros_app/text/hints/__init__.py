"""A hint in words: where to look, the reasoning and the conclusion."""

from toros_app.text.hints.names import technique_name
from toros_app.text.hints.steps import conclusion, entry_text, reasoning, where_to_look

__all__ = ["conclusion", "entry_text", "reasoning", "technique_name", "where_to_look"]
