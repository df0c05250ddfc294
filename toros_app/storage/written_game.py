"""Reading a written game from a file."""

from pathlib import Path

from toros_app.engine.notation import SIZE_LIMIT, decode


def read_written_text(path: Path) -> str:
    """Raises an OSError or a NotationError. No more than the size limit is ever read."""
    with path.open("rb") as file:
        return decode(file.read(SIZE_LIMIT + 1))
