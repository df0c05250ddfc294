"""Finds out why a window could not open, before Qt aborts over it."""

import ctypes
import os
import sys
from collections.abc import Sequence

from toros_app.desktop import libraries
from toros_app.text.language import tr


def display_problem() -> str | None:
    """A sentence that says why no window can open, or None. Call it before importing QtGui."""
    if sys.platform != "linux":
        return None
    platforms = _platforms()
    if not platforms:
        return _no_display()
    problems = []
    for platform in platforms:
        problem = _problem_with(platform)
        if problem is None:
            return None
        problems.append(problem)
    return problems[0]


def _platforms() -> list[str]:
    """The platform plugins that stand a chance, in the order in which Qt tries them."""
    if asked := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].lower() for entry in asked.split(";") if entry]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return (["wayland"] if wayland else []) + (["xcb"] if os.environ.get("DISPLAY") else [])


def _problem_with(platform: str) -> str | None:
    if platform == "xcb":
        return _lacking(libraries.BASE + libraries.X11) or _x11_problem()
    if platform.startswith("wayland"):
        return _lacking(libraries.BASE + libraries.WAYLAND) or _wayland_problem()
    return _lacking(libraries.BASE)


def _lacking(needed: Sequence[libraries.Library]) -> str | None:
    missing = libraries.missing(needed)
    if not missing:
        return None
    import shlex

    names = ", ".join(library.file for library in missing)
    command = libraries.install_command(missing)
    if command is None:
        return tr(
            "System libraries are missing ({names}). Install them with your package manager.",
            names=names,
        )
    return tr(
        "System libraries are missing ({names}). Install them with: sudo {command}",
        names=names,
        command=shlex.join(command),
    )


def _x11_problem() -> str | None:
    display = os.environ.get("DISPLAY")
    if not display:
        return _no_display()
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open on purpose: a server whose only client leaves resets, and would refuse Qt meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return _unreachable(display) if xcb.xcb_connection_has_error(connection) else None


def _wayland_problem() -> str | None:
    if "WAYLAND_SOCKET" in os.environ:  # An inherited connection can be used only once.
        return None
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    connection = wayland.wl_display_connect(None)
    if connection is None:
        return _unreachable(os.environ.get("WAYLAND_DISPLAY") or "wayland-0")
    wayland.wl_display_disconnect(ctypes.c_void_p(connection))
    return None


def _no_display() -> str:
    return tr("There is no display to open the window on: start the game from a graphical desktop.")


def _unreachable(display: str) -> str:
    return tr("The window cannot open because the display {name} cannot be reached.", name=display)
