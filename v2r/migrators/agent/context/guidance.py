"""Prompts, skills and written lessons: ours, with those of the spec's folder laid over them."""

import re
from dataclasses import dataclass
from pathlib import Path

import yaml

from v2r.migrators.agent.workspace import version
from v2r.specs.errors import V2RError

BUILT_IN = Path(__file__).parents[1]
LARGEST_FILE = 12_000
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?)\n---[ \t]*\n(.*)", re.DOTALL)


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    text: str


@dataclass(frozen=True)
class Guidance:
    prompts: dict[str, str]
    skills: dict[str, Skill]
    lessons: dict[str, str]

    @property
    def versions(self) -> dict[str, str]:
        return {name: version(repr(each)) for name, each in vars(self).items()}


def load_guidance(folder: Path | None = None) -> Guidance:
    """`folder` may hold prompts/NAME.md, skills/NAME/SKILL.md and lessons/NAME.md."""
    if folder and not folder.is_dir():
        raise V2RError(f"runtime.guidance names {folder}, which is no folder.", "Mend the spec.")
    folders = [BUILT_IN, *filter(None, [folder])]

    def files(pattern: str) -> list[Path]:
        return [file for each in folders for file in sorted(each.glob(pattern))]

    known = sorted(file.name for file in BUILT_IN.glob("prompts/*.md"))
    if unknown := [file for file in files("prompts/*.md") if file.name not in known]:
        raise V2RError(f"{unknown[0]} replaces no prompt.", f"The prompts are: {', '.join(known)}")
    return Guidance(
        prompts={file.stem: _read(file) for file in files("prompts/*.md")},
        skills={each.name: each for each in map(_skill, files("skills/*/SKILL.md"))},
        lessons={file.stem: _read(file) for file in files("lessons/*.md")},
    )


def _read(file: Path) -> str:
    if file.stat().st_size > LARGEST_FILE:
        raise V2RError(f"{file} is larger than {LARGEST_FILE:,} bytes.", "Shorten or split it.")
    try:
        text = file.read_text(encoding="utf-8-sig").strip()
    except UnicodeDecodeError as error:
        raise V2RError(f"{file} is not in UTF-8.", "Save it in UTF-8.") from error
    if not text:
        raise V2RError(f"{file} is empty.", "Write it, or remove it.")
    return text


def _skill(file: Path) -> Skill:
    parts = _FRONT_MATTER.match(_read(file))
    try:
        fields = yaml.safe_load(parts[1]) if parts else None
    except yaml.YAMLError:
        fields = None
    if not (parts and isinstance(fields, dict) and isinstance(fields.get("description"), str)):
        raise V2RError(
            f"{file} does not begin with a description.",
            "Begin it with three lines: ---, description: WHEN TO USE IT, and ---.",
        )
    name = str(fields.get("name") or file.parent.name)
    return Skill(name, " ".join(fields["description"].split()), parts[2].strip())
