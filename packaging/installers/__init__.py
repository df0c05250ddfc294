"""One module a system: `TOOLS` names the programs it needs, `build(dist)` packs dist/toros."""

from toros_app import __version__
from toros_app.desktop import APP_ID

RELEASE = f"{APP_ID}-{__version__}"
