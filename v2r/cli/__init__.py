"""The commands: parse, call, print. Each imports what it needs, so that all start quickly."""

import sys
import traceback
from io import TextIOWrapper
from typing import cast

from typer import Typer

from v2r.cli import migrating, preparing, reading, reviewing, shipping, tools, tracing
from v2r.cli.terminal import fail
from v2r.environments.paths import state_home
from v2r.environments.processes import reaping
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
    *(shipping.rollout, shipping.finalize),
    *(tools.convert, tools.compare, preparing.schema),
):
    app.command()(command)
app.command()(tracing.trace)
app.add_typer(reviewing.review, name="review")
app.add_typer(tracing.lessons, name="lessons")


def main() -> None:
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    try:
        with reaping():
            app()
    except V2RError as error:
        fail(error)
    except OSError as error:
        fail(V2RError(str(error), "Check the path, its permissions and the free disk space."))
    except Exception as error:
        # Python's own exit status would be 1, which says that the run was completed.
        log = state_home() / "crash.log"
        log.write_text(traceback.format_exc(), encoding="utf-8")
        fail(V2RError(f"v2r crashed: {error!r}", f"This is a bug. Report it with {log}."))
