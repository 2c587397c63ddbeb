"""The arguments that several commands share."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

DEFAULT_JOBS = min(os.cpu_count() or 1, 8)
PAGE_HELP = "A page's route, URL or id."

Repo = Annotated[
    str, Argument(metavar="REPO", help="A path or a git URL. URL#folder names a subfolder.")
]
SpecFile = Annotated[
    Path | None, Option("--spec", help="The spec. Default: v2r.yaml in the app's folder.")
]
RunName = Annotated[str | None, Option("--run", help="A run's name. Default: the latest.")]
Jobs = Annotated[int, Option(min=1, max=64, help="How many pages to check at once.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document.")]
Coder = Annotated[str, Option(help="What writes the React code: compiler.")]
