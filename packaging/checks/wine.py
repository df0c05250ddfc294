"""Windows, as far as Wine goes: the build, its installer, and the test suite."""

import getpass
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bundle import ROOT
from checks import Bench
from checks.player import Player, data_untouched
from checks.steps import DIST, attempt, built, expect, run, running, step, wait_for
from installers import windows
from toros_app import __version__
from toros_app.desktop import APP_ID, APP_NAME

_LINK_KEY = r"Software\Classes\toros"
_UNINSTALL_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{APP_ID}"
# No Mono or Gecko downloads and no Linux menu entries. Wine 8's own C runtime lacks a function
# that NumPy needs, so Microsoft's is preferred where it lies beside the program.
_OVERRIDES = "mscoree=;mshtml=;winemenubuilder.exe=d;ucrtbase=n,b"


@dataclass(frozen=True)
class Wine:
    environment: dict[str, str]
    prefix: Path
    python: Path

    def run(self, *command: object, **options: object) -> str:
        return run("wine", *command, env=self.environment, **options)

    def status(self, *command: object) -> int:
        return attempt("wine", *command, env=self.environment).returncode

    def for_python(self) -> dict[str, str]:
        """A conda Python finds its DLLs on the path; the frozen game must do without."""
        return {**self.environment, "WINEPATH": f"Z:{self.python.parent}/Library/bin"}

    def user_folder(self, name: str) -> Path:
        return self.prefix / "drive_c" / "users" / getpass.getuser() / name


@contextmanager
def _new_windows(bench: Bench) -> Iterator[Wine]:
    python = bench.cache / "wine" / "python"
    if not (python / "python.exe").exists():
        step("fetch a Python for Windows")
        source = ("--platform", "win-64", "--channel", "conda-forge")
        run("micromamba", "create", "--yes", "--prefix", python, *source, "python=3.11", "icu")
    prefix = bench.work / "wine"
    settings = {"WINEPREFIX": str(prefix), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES}
    environment = {**bench.screen.environment, "LC_ALL": "C.UTF-8", **settings}
    wine = Wine(environment, prefix, python / "python.exe")
    prefix.mkdir()
    try:
        # Wine's services would otherwise hold on to the pipes of the command that started them.
        quiet = {"env": environment, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        subprocess.run(["wineserver", "--persistent"], check=True, **quiet)
        subprocess.run(["wine", "wineboot", "--init"], check=True, **quiet)
        wine.run("winecfg", "-v", "win10")
        for library in python.glob("Library/bin/icu[ud][ct]*.dll"):  # Windows 10 has them.
            shutil.copy(library, prefix / "drive_c" / "windows" / "system32")
        yield wine
    finally:
        attempt("wineserver", "--kill", env=environment)
        attempt("wineserver", "--wait", env=environment)


def _checkout(bench: Bench, wine: Wine) -> Path:
    """A clone of the last commit, which run.py sets up as it would on Windows."""
    step("set up a clone with run.py")
    clone = bench.cache / "wine" / "checkout"
    if not clone.exists():
        run("git", "init", clone)
    run("git", "fetch", ROOT, "HEAD", cwd=clone)
    run("git", "checkout", "--force", "FETCH_HEAD", cwd=clone)
    run("wine", wine.python, "run.py", "setup", env=wine.for_python(), cwd=clone)
    return clone


def check_test_suite(bench: Bench) -> None:
    with _new_windows(bench) as wine:
        clone = _checkout(bench, wine)
        for font in Path("/usr/share/fonts/truetype/dejavu").glob("DejaVuSans*.ttf"):
            shutil.copy(font, wine.prefix / "drive_c" / "windows" / "Fonts")
        command = ("wine", wine.python, "run.py", "test", "-q", "--tb=short", "--color=no")
        # Through a pipe, since Python dies under Wine if its output goes straight to a file.
        output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with running(*command, env=wine.for_python(), cwd=clone, **output) as tests:
            for line in tests.stdout:
                step(line.decode("cp1252", errors="replace").rstrip())
            expect(tests.wait() == 0, "some tests failed")


def check_installer(bench: Bench) -> None:
    with _new_windows(bench) as wine:
        installer = _build(wine, _checkout(bench, wine))
        folder = wine.prefix / "drive_c" / bench.awkward_folder.name
        _install(wine, installer, folder)
        player = Player(
            bench.screen,
            wine.environment,
            toros=["wine", folder / "toros.exe", "--lang", "es"],  # Wine speaks English.
            toros_cli=["wine", folder / "toros-cli.exe"],
            link_opener=["wine", "start"],
            folder=bench.home,
        )
        player.play_to_the_analysis()
        # Wine 8 looks for link handlers under HKLM alone.
        wine.run("reg", "copy", rf"HKCU\{_LINK_KEY}", rf"HKLM\{_LINK_KEY}", "/s", "/f")
        player.follow_a_link()
        games, data = player.games(), wine.user_folder(f"AppData/Local/{APP_ID}")

        step("refuse to upgrade while the game is open")
        with player.window():
            expect(wine.status(installer, "/S") == 2, "the installer went ahead")
        with data_untouched(data):
            _upgrade(wine, installer, folder)
        player.find_intact(games)
        with data_untouched(data):
            _uninstall(wine, folder)


def _build(wine: Wine, clone: Path) -> Path:
    step("freeze under Wine, and pack with the native makensis")
    freeze = ("wine", ".venv/Scripts/pyinstaller.exe", "--noconfirm", "toros.spec")
    run(*freeze, env=wine.for_python(), cwd=clone)
    DIST.mkdir(exist_ok=True)
    shutil.copy(*windows.build(clone / "dist"), DIST)
    return built("*-windows-x64.exe")


def _install(wine: Wine, installer: Path, folder: Path) -> None:
    step(f'install silently in "{folder.name}"')
    # NSIS takes the rest of the line for the folder, and no quotes: so it goes word by word.
    wine.run(installer, "/S", *rf"/D=C:\{folder.name}".split())
    expect(_shortcuts(wine), "there is no Start menu entry")
    shutil.copy(wine.python.with_name("ucrtbase.dll"), folder)


def _upgrade(wine: Wine, installer: Path, folder: Path) -> None:
    step("upgrade")
    leftover = folder / "_internal" / "left-by-the-old-version"
    leftover.touch()
    wine.run("reg", "add", _UNINSTALL_KEY, "/v", "DisplayVersion", "/d", "0.0.1", "/f")
    wine.run(installer, "/S")
    expect(not leftover.exists(), "the old version's files were left")
    expect(__version__ in wine.run("reg", "query", _UNINSTALL_KEY), "the version is the old one")


def _uninstall(wine: Wine, folder: Path) -> None:
    step("uninstall")
    wine.run(folder / "uninstall.exe", "/S")
    wait_for("the uninstaller", lambda: wine.status("reg", "query", _UNINSTALL_KEY))
    expect(wine.status("reg", "query", rf"HKCU\{_LINK_KEY}"), "the link handler was left")
    expect(not _shortcuts(wine), "the Start menu entry was left")
    left = [path.name for path in folder.iterdir()]
    expect(left == ["ucrtbase.dll"], f"only the file that we added should be left, not {left}")


def _shortcuts(wine: Wine) -> list[Path]:
    return list(wine.user_folder("AppData/Roaming").rglob(f"{APP_NAME}.lnk"))
