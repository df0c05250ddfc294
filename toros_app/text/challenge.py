"""The message that carries a challenge, and why a text opens none."""

from toros_app.engine import challenge
from toros_app.engine.challenge import CODE_LENGTH, TEXT_LIMIT, ChallengeError, link
from toros_app.text.language import tr

_DISTRIBUTION = "toros-y-vacas"


def invitation(code: str) -> str:
    """Ready to send. Chat apps do not make the link clickable, so it says how to open it."""
    lines = [
        tr("I challenge you at Toros y vacas! Can you find my secret number?"),
        link(code),
        how_to_open(),
    ]
    if address := _home_page():
        lines.append(tr("Get the game at {address}", address=address))
    return "\n".join(lines)


def how_to_open() -> str:
    return tr("To play, copy this message and paste it into the game's window (Ctrl+V).")


def _home_page() -> str | None:
    from importlib import metadata  # Slow to import, and needed only here.

    try:
        fields = metadata.metadata(_DISTRIBUTION)
    except metadata.PackageNotFoundError:
        return None
    for entry in fields.get_all("Project-URL") or ():
        label, _, address = str(entry).partition(",")
        if "".join(filter(str.isalpha, label)).lower() == "homepage":
            return address.strip()
    return None


def problem(error: ChallengeError) -> str:
    match error:
        case challenge.TruncatedCodeError():
            return tr(
                "The challenge code is cut short: it should have {length} characters. "
                "Copy the whole message.",
                length=CODE_LENGTH,
            )
        case challenge.CodeTooLongError():
            return tr(
                "The challenge code is too long: it should have {length} characters.",
                length=CODE_LENGTH,
            )
        case challenge.MistypedCodeError():
            return tr("The challenge code has a wrong character. Check it or copy it again.")
        case challenge.NewerCodeError():
            return tr("This challenge comes from a newer version. Update the game to play it.")
        case challenge.TextTooLongError():
            return tr(
                "The text is too long (over {limit} kB). Copy only the challenge's message.",
                limit=TEXT_LIMIT // 1000,
            )
        case _:
            return tr("No challenge was found in that text.")
