"""`toros-cli`, the terminal front end. Of Qt it loads only QtCore, for the translations."""

import sys
from collections.abc import Sequence

INTERRUPTED = 130
"""The exit status that shells give to Ctrl+C."""


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit status."""
    try:
        # Imported here, so that Ctrl+C is as quiet while Qt loads as it is later.
        from toros_app.cli.running import run

        return run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
