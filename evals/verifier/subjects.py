"""The Vue apps that the verifier is measured on."""

import re
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

from v2r.environments.npm.packages import cached_install
from v2r.specs.scenarios import Scenarios, load_scenarios

ROOT = Path(__file__).parents[2]
SOURCES = [
    ROOT / "tests/apps/semantics",
    ROOT / "tests/apps/reports",
    ROOT / "evals/verifier/apps/orders",
]


@dataclass(frozen=True)
class App:
    source: Path
    scratch: Path

    @property
    def scenarios(self) -> Scenarios:
        return load_scenarios(self.source / "scenarios.json")

    def files_of(self, url: str) -> list[Path]:
        """The components in the file or folder that is named after the page."""
        page = _letters(url)
        return [
            file.relative_to(self.source)
            for file in sorted(self.source.glob("src/**/*.vue"))
            if page in (_letters(file.stem), _letters(file.parent.name))
        ]

    def build(self, name: str, edits: dict[Path, str] | None = None) -> Path:
        dist = self.scratch / name
        if dist.exists():
            return dist
        work = self.scratch / "work"
        shutil.copytree(self.source, work, dirs_exist_ok=True)
        if not (work / "node_modules").exists():
            installed = cached_install(self.source / "package.json") / "node_modules"
            shutil.copytree(installed, work / "node_modules", symlinks=True)
        for file, text in (edits or {}).items():
            (work / file).write_text(text, encoding="utf-8")
        built = subprocess.run(["npm", "run", "build"], cwd=work, capture_output=True, text=True)
        if built.returncode:
            raise RuntimeError(f"{self.source.name} does not build:\n{built.stdout}{built.stderr}")
        return (work / "dist").rename(dist)


def _letters(text: str) -> str:
    return re.sub(r"[^a-z]", "", text.lower())
