"""The commands and their arguments."""

from toros_app.options import Parser, add_common_options, path_argument
from toros_app.text.language import tr


def build_parser() -> Parser:
    parser = Parser(
        prog="toros-cli",
        description=tr("Toros y vacas in the terminal. To play, run “toros”."),
        epilog=tr("Exit status: 0 done, 2 bad input, 1 a fault of the environment."),
    )
    add_common_options(parser)
    commands = parser.add_subparsers(
        title=tr("commands"), dest="command", metavar=tr("COMMAND"), required=True
    )

    def command(name: str, summary: str, *, file: str = "", json: bool = False) -> Parser:
        added = commands.add_parser(name, help=summary, description=summary)
        if file:
            added.add_argument("file", type=path_argument, metavar=tr("FILE"), help=file)
        if json:
            added.add_argument("--json", action="store_true", help=tr("print JSON, for programs"))
        return added

    export = tr("an export file; - is standard input")
    games = tr("an export file, or one game written as text; - is standard input")
    command("export", tr("write all games as JSON"), file=tr("where to; - is standard output"))
    command("import", tr("merge an export into the history"), file=export)
    command("stats", tr("show the statistics of the daily number"), json=True)
    command("challenge", tr("print a link that challenges to find a number")).add_argument(
        "number", metavar=tr("NUMBER"), help=tr("four different digits")
    )
    command("analyze", tr("judge each guess against perfect play"), file=games, json=True)
    command("hints", tr("explain all that follows from the answers"), file=games, json=True)
    return parser
