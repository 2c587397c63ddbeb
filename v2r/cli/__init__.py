"""The commands: parse, call, print. Each imports what it needs, so that all start quickly."""

import atexit
import gc
import logging
import platform
import sys
import threading
from io import TextIOWrapper
from typing import Annotated, cast

from typer import Exit, Option, Typer

from v2r.cli import (
    cleaning,
    evaluating,
    evolving,
    migrating,
    preparing,
    reading,
    recording,
    reviewing,
    scheduling,
    shipping,
    tools,
    tracing,
)
from v2r.cli.terminal import fail, say
from v2r.environments.process.children import reaping, was_interrupted
from v2r.environments.proxies import settle_proxies
from v2r.flows.failures import explained
from v2r.specs.errors import V2RError

app = Typer(
    help="Migrates a Vue 2 repository to React, with browser evidence for every page.",
    epilog="Exit status: 0 done, 1 done and something needs attention, 2 could not run.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    *(migrating.demo, preparing.doctor, preparing.init, preparing.plan, migrating.migrate),
    *(reading.status, reading.report, migrating.verify, migrating.rerun),
    *(shipping.rollout, shipping.finalize, shipping.update),
    *(scheduling.schedule, scheduling.serve, cleaning.clean),
    *(evolving.evolve, evolving.audit),
    *(tools.convert, tools.compare, preparing.schema),
):
    app.command()(command)
app.command()(recording.record)
app.command()(tracing.trace)
app.add_typer(reviewing.review, name="review")
app.add_typer(evaluating.evaluate, name="eval")
app.add_typer(tracing.lessons, name="lessons")
app.add_typer(scheduling.schedules, name="schedules")


def _tell_version(is_asked: bool) -> None:
    if is_asked:
        from v2r.environments.edition import edition, release

        print(f"v2r {release()} ({edition()})")
        raise Exit


@app.callback()
def _common_options(
    _version: Annotated[
        bool, Option("--version", callback=_tell_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def _tell_without_contents(failure: threading.ExceptHookArgs) -> None:
    if isinstance(failure.exc_value, Exception) and not was_interrupted():
        say(explained(failure.exc_value), stderr=True)


def _without_contents(record: logging.LogRecord) -> bool:
    """asyncio logs the repr of an error that nobody waited for."""
    if was_interrupted():
        # Ctrl-C also ends the browser, and the work that was using it then fails.
        return False
    if record.exc_info and isinstance(error := record.exc_info[1], Exception):
        record.msg, record.args, record.exc_info = str(explained(error)), (), None
    return True


def _only_help() -> None:
    """v2r needs process groups, `sh` and symbolic links."""
    if sys.argv[1:] and "--help" not in sys.argv:
        cure = "Run it in WSL 2: `wsl --install`, then install v2r in that Linux."
        fail(V2RError("v2r does not run on Windows itself.", cure))
    app()


def main() -> None:
    # Collecting garbage on the way out would take a seventh of a short command's time.
    atexit.register(gc.freeze)
    gc.set_threshold(50_000)  # Each large answer of the browser would set off a whole collection.
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    threading.excepthook = _tell_without_contents
    logging.getLogger("asyncio").addFilter(_without_contents)
    if platform.system() == "Windows":
        _only_help()
    settle_proxies()
    try:
        with reaping():
            app()
    except Exception as error:
        # Python's own exit status would be 1, which says that the run was completed.
        fail(explained(error))
