"""The command that frees disk space."""

from datetime import timedelta
from typing import Annotated

from typer import Option

from v2r.cli.arguments import AsJson
from v2r.cli.terminal import say, say_json


def clean(
    dry_run: Annotated[bool, Option("--dry-run", help="Only show what would go.")] = False,
    days: Annotated[
        int, Option(min=0, max=36500, help="Keep comparisons, trials and cached builds this long.")
    ] = 7,
    as_json: AsJson = False,
) -> None:
    """Show disk use, and remove old worktrees, builds and captures. Decisions and branches stay."""
    from rich.filesize import decimal

    from v2r.flows import cleaning

    removed = cleaning.clean(timedelta(days=days), dry_run=dry_run)
    gone = {each.path for each in removed}
    kept = [each for each in cleaning.disk_use() if each.path not in gone]
    if as_json:
        document = {
            name: [{"path": str(each.path), "bytes": each.bytes} for each in folders]
            for name, folders in (("removed", removed), ("kept", kept))
        }
        say_json(document | {"dry_run": dry_run})
        return
    for title, folders in (("Would remove" if dry_run else "Removed", removed), ("In use", kept)):
        say(f"{title}: {decimal(sum(each.bytes for each in folders))}", "bold")
        for each in folders:
            say(f"{decimal(each.bytes):>10}  {each.path}")
