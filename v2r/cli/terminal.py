"""Results go to standard output; progress and errors go to standard error."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NoReturn

from v2r.specs.errors import V2RError

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# Text from a repository must not be able to steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: object = "", style: str = "", *, stderr: bool = False) -> None:
    _console(stderr).print(_plain(text, style))


def say_list(title: str, lines: list[str], style: str = "") -> None:
    if lines:
        say(title, "bold")
        say("".join(f"  {line}\n" for line in lines), style)


def say_json(document: object) -> None:
    print(json.dumps(document, indent=2))


def fail(error: V2RError) -> NoReturn:
    say(f"error: {error.cause}", "bold red", stderr=True)
    if error.cure:
        say(error.cure, stderr=True)
    sys.exit(2)


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Each message is a line with the time so far. A terminal also shows a spinner."""
    console, started = _console(stderr=True), time.monotonic()

    def show(message: str) -> None:
        minutes, seconds = divmod(int(time.monotonic() - started), 60)
        console.print(_plain(f"{minutes:2}:{seconds:02}", "dim"), _plain(message))

    with console.status(""):
        yield show


def _console(stderr: bool) -> "Console":
    from rich.console import Console

    return Console(stderr=stderr, soft_wrap=True)


def _plain(text: object, style: str = "") -> "Text":
    from rich.text import Text

    return Text(_CONTROLS.sub("\ufffd", str(text)), style)
