import re
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from toros_app.desktop import libraries
from toros_app.desktop.display import display_problem
from toros_app.desktop.libraries import Library

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")

ABSENT = Library("libtoros-absent.so.1", "libtoros-absent1", "toros-absent")
EVERY_LIBRARY = libraries.BASE + libraries.X11 + libraries.WAYLAND
needs_libraries = pytest.mark.skipif(
    bool(libraries.missing(EVERY_LIBRARY)), reason="needs X11's and Wayland's libraries"
)


@pytest.fixture(autouse=True)
def _no_desktop(monkeypatch, tmp_path):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))


def only_program(name, folder, monkeypatch):
    (folder / name).touch(mode=0o755)
    monkeypatch.setenv("PATH", str(folder))


def test_no_display_is_told_in_a_sentence():
    assert display_problem().startswith("No hay ninguna pantalla")


@pytest.mark.parametrize("platform", ["offscreen", "offscreen:configfile=x", "xcb;offscreen"])
def test_a_platform_that_needs_no_display_is_respected(monkeypatch, platform):
    monkeypatch.setenv("QT_QPA_PLATFORM", platform)
    assert display_problem() is None


@needs_libraries
@pytest.mark.parametrize("variable", ["DISPLAY", "WAYLAND_DISPLAY"])
def test_an_unreachable_display_is_named(monkeypatch, variable):
    monkeypatch.setenv(variable, "nowhere")
    assert "no hay acceso a la pantalla nowhere" in display_problem()


@needs_libraries
def test_a_listening_wayland_display_is_accepted(monkeypatch, tmp_path):
    monkeypatch.setenv("WAYLAND_DISPLAY", "w")
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(str(tmp_path / "w"))
        compositor.listen()
        assert display_problem() is None


@needs_libraries
@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_x11_stands_in_for_a_dead_wayland_as_it_does_for_qt(monkeypatch):
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        try:
            monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
            monkeypatch.setenv("WAYLAND_DISPLAY", "nowhere")
            assert display_problem() is None
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("manager", "advice"),
    [
        ("apt-get", "con: sudo apt-get install -y libtoros-absent1"),
        ("dnf", "con: sudo dnf install -y 'libtoros-absent.so.1()(64bit)'"),
        ("pacman", "con: sudo pacman -S --needed --noconfirm toros-absent"),
        ("unknown", "con tu gestor de paquetes."),
    ],
)
def test_a_missing_library_is_named_with_its_command(monkeypatch, tmp_path, manager, advice):
    only_program(manager, tmp_path, monkeypatch)
    monkeypatch.setenv("DISPLAY", "nowhere")
    monkeypatch.setattr(libraries, "X11", (ABSENT,))
    assert display_problem() == (
        f"Faltan bibliotecas del sistema (libtoros-absent.so.1). Instálalas {advice}"
    )


def test_it_does_not_load_the_part_of_qt_that_may_be_broken():
    script = (
        "import sys; sys.modules['PySide6.QtGui'] = None;"
        "from toros_app.desktop.display import display_problem; print(display_problem())"
    )
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.startswith("There is no display")


@pytest.mark.skipif(not shutil.which("objdump"), reason="needs binutils")
def test_the_list_covers_what_qt_links_against():
    qt = Path(PySide6.__file__).parent / "Qt"
    modules = ("Core", "Gui", "Widgets", "Network", "Svg", "DBus", "XcbQpa", "WaylandClient")
    binaries = [qt / "lib" / f"libQt6{module}.so.6" for module in modules]
    binaries += [qt / "plugins" / "platforms" / f"libq{name}.so" for name in ("xcb", "wayland")]
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    # Qt's own, those that Python itself needs, and one that comes with libbrotlidec.
    given = re.compile(r"lib(Qt6|icu|stdc|gcc_s|brotlicommon|(c|m|z|dl|rt|pthread|resolv)\.)|ld-")
    needed = {name for name in re.findall(r"NEEDED\s+(\S+)", headers) if not given.match(name)}
    assert needed == {library.file for library in EVERY_LIBRARY}
