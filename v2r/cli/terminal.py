"""Results go to standard output; progress and errors go to standard error."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from rich.console import Console
from rich.text import Text

from v2r.specs.errors import V2RError

# Text from a repository must not be able to steer the terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: object = "", style: str = "", *, stderr: bool = False) -> None:
    Console(stderr=stderr, soft_wrap=True).print(_plain(text, style))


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
    console, started = Console(stderr=True, soft_wrap=True), time.monotonic()

    def show(message: str) -> None:
        minutes, seconds = divmod(int(time.monotonic() - started), 60)
        console.print(_plain(f"{minutes:2}:{seconds:02}", "dim"), _plain(message))

    with console.status(""):
        yield show


def _plain(text: object, style: str = "") -> Text:
    return Text(_CONTROLS.sub("\ufffd", str(text)), style)
