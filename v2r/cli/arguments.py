"""The arguments that several commands share."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from v2r.specs.errors import V2RError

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
Coder = Annotated[
    str | None, Option(help="compiler, or claude for repairs. Default: the spec's runtime.coder.")
]
Repos = Annotated[
    list[str], Argument(metavar="REPO...", help="Paths or git URLs. URL#folder: a subfolder.")
]
SpecFiles = Annotated[
    list[Path] | None,
    Option("--spec", help="One spec for all, or one for each. Default: each app's v2r.yaml."),
]
Push = Annotated[bool, Option("--push", help="Push v2r's branch when done.")]


def with_specs(repos: list[str], specs: list[Path] | None) -> list[tuple[str, Path | None]]:
    if not specs or len(specs) == 1:
        return [(repo, specs[0] if specs else None) for repo in repos]
    if len(specs) != len(repos):
        raise V2RError(
            f"There are {len(specs)} specs for {len(repos)} repositories.",
            "Give --spec once for all, or once for each in the same order.",
        )
    return list(zip(repos, specs, strict=True))
