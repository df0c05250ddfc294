"""What the game asks of the desktop: a display, system libraries, a menu entry and its links."""

APP_ID = "toros-y-vacas"
APP_NAME = "Toros y vacas"
