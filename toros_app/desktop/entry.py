"""The freedesktop menu entry, the same for the Debian package and for a user's own copy."""

import re

from toros_app.desktop import APP_ID, APP_NAME

LINK_TYPE = "x-scheme-handler/toros"


def desktop_entry(program: str) -> str:
    """The desktop picks the language, so the entry carries both and bypasses the catalogues."""
    return f"""\
[Desktop Entry]
Type=Application
Name={APP_NAME}
GenericName=Bulls and Cows
GenericName[es]=Juego de deducción
Comment=Work out the secret four-digit number
Comment[es]=Descubre el número secreto de cuatro dígitos
Keywords=bulls;cows;number;logic;puzzle;
Keywords[es]=picas;fijas;famas;número;lógica;acertijo;
Exec={_quoted(program)} %u
Icon={APP_ID}
Terminal=false
Categories=Game;LogicGame;
MimeType={LINK_TYPE};
StartupWMClass={APP_ID}
"""


def _quoted(program: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", program):
        return program
    argument = re.sub(r'["`$\\]', r"\\\g<0>", program).replace("%", "%%")
    # The file's own escapes are undone before the quoting is, so backslashes double once more.
    return '"' + argument.replace("\\", "\\\\") + '"'
