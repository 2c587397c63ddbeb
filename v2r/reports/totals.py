"""What a run has cost, and what its two builds make a visitor download."""

import gzip
import re
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.serving.dists import files_under, find_output
from v2r.environments.serving.static_server import Site
from v2r.records.repairs import RepairRecords
from v2r.specs.run import Download, Run

_CODE = (".js", ".mjs", ".css")
# A browser fetches the first when it is idle, and the second only if it is too old for modules.
_NOT_AT_ONCE = re.compile(r"prefetch|\bnomodule\b")
_TAG = re.compile(r"""<(?:script|link)\b[^>]*?\s(?:src|href)=["']?([^"'\s>]+)[^>]*>""")


@dataclass(frozen=True)
class Spending:
    usd: float = 0
    tokens: int = 0

    def __str__(self) -> str:
        if not self.tokens:
            return "no model"
        return f"${self.usd:.2f}" if self.usd >= 0.005 or not self.usd else "under $0.01"


def spending_of(run: Run, repairs: RepairRecords) -> Spending:
    """By all the run's commands."""
    facts = [span.facts for span in repairs.spans(run.id).all()]
    return Spending(sum(e.get("usd", 0) for e in facts), sum(e.get("tokens", 0) for e in facts))


def downloads_of(run: Run) -> dict[str, Download]:
    dists = {"Vue": run.original and run.original.dist, "React": run.react_dist}
    found = {app: _download(dist) for app, dist in dists.items() if dist}
    return {app: each for app, each in found.items() if each}


def _download(dist: Path) -> Download | None:
    if not (output := find_output(dist.resolve())):
        return None
    site = Site(dist.resolve(), output.page, output.public_path)
    tags = _TAG.finditer(output.page.read_text(encoding="utf-8", errors="replace"))
    named = (site.file(tag[1]) for tag in tags if not _NOT_AT_ONCE.search(tag[0]))
    # By content, because a run's builds hold themselves a second time under their public path.
    code = {file.read_bytes() for file in files_under(dist) if file.suffix in _CODE}
    sizes = {content: len(gzip.compress(content, 6)) for content in code}
    first = {file.read_bytes() for file in named if file and file.suffix in _CODE}
    return Download(first=sum(sizes.get(each, 0) for each in first), total=sum(sizes.values()))
