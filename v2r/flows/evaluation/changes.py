"""A change to the guidance: one file's diff, tried on a copy and written only if it is kept."""

import re
import shutil
from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path

from v2r.environments.git.command import GitError, git
from v2r.environments.process.guard import scratch_folder
from v2r.migrators.agent.context.guidance import BUILT_IN, load_guidance
from v2r.specs.errors import V2RError

LARGEST_DIFF = 64 * 1024
_GUIDANCE = re.compile(r"(prompts|lessons)/\w[\w.-]*\.md|skills/\w[\w.-]*/SKILL\.md")
_PATTERNS = ("prompts/*.md", "skills/*/SKILL.md", "lessons/*.md")
_ONLY_GUIDANCE = (
    "A change may touch one of prompts/NAME.md, skills/NAME/SKILL.md and lessons/NAME.md, "
    "and never graders, thresholds or policy."
)


@dataclass(frozen=True)
class Change:
    path: str
    before: str | None
    after: str | None
    """None removes the file."""

    def __post_init__(self) -> None:
        if not _GUIDANCE.fullmatch(self.path):
            raise V2RError(f"The change touches {self.path}.", _ONLY_GUIDANCE)
        if self.before == self.after:
            raise V2RError(f"The change leaves {self.path} as it is.", "Give one that changes it.")
        if self.after is None and (BUILT_IN / self.path).exists():
            raise V2RError(f"{self.path} is v2r's own, and cannot be removed.", "Rewrite it.")

    @property
    def diff(self) -> str:
        old, new = ((text or "").splitlines(keepends=True) for text in (self.before, self.after))
        names = (f"a/{self.path}" if old else "/dev/null", f"b/{self.path}" if new else "/dev/null")
        return "".join(unified_diff(old, new, *names))

    def write(self, folder: Path) -> None:
        _write(folder, {self.path: self.after})


def guidance_files(folder: Path) -> dict[str, str]:
    """v2r's own files, with the team's laid over them."""
    if folder.exists():
        load_guidance(folder)
    return {
        file.relative_to(each).as_posix(): tidied(file.read_text(encoding="utf-8-sig"))
        for each in (BUILT_IN, folder)
        for pattern in _PATTERNS
        for file in sorted(each.glob(pattern))
    }


def tidied(text: str) -> str:
    return text.replace("\r\n", "\n").rstrip("\n") + "\n"


def with_change(change: Change, folder: Path, copy: Path) -> Path:
    """A copy of the team's folder with the change in it, which must be sound guidance."""
    copy.mkdir()
    if folder.exists():
        shutil.copytree(folder, copy, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".*"))
    change.write(copy)
    load_guidance(copy)
    return copy


def read_change(diff: Path, folder: Path) -> Change:
    """From a unified diff whose paths start at the guidance folder, after a/ and b/."""
    with diff.open("rb") as file:
        text = file.read(LARGEST_DIFF + 1)
    if len(text) > LARGEST_DIFF:
        raise V2RError(f"{diff} is larger than 64 KiB.", "Make one small change at a time.")
    files = guidance_files(folder)
    with scratch_folder() as name:
        work, patch = Path(name, "guidance"), Path(name, "change.diff")
        _write(work, dict(files))
        patch.write_text(tidied(text.decode("utf-8-sig", "replace")), encoding="utf-8")
        try:
            git(work, "init", "--quiet")
            listed = git(work, "apply", "--numstat", "-z", patch).strip("\0")
            paths = [each.split("\t")[-1] for each in listed.split("\0")]
            if len(paths) != 1 or not _GUIDANCE.fullmatch(paths[0]):
                raise V2RError(f"{diff} touches {', '.join(paths)}.", _ONLY_GUIDANCE)
            git(work, "apply", patch)
        except GitError as error:
            raise V2RError(
                f"{diff} does not apply: {error.said}",
                "Make it with `git diff --relative` in the guidance folder.",
            ) from error
        changed = work / paths[0]
        if changed.is_symlink():
            raise V2RError(f"{diff} makes a symbolic link.", _ONLY_GUIDANCE)
        after = tidied(changed.read_text(encoding="utf-8")) if changed.exists() else None
    return Change(paths[0], files.get(paths[0]), after)


def _write(folder: Path, files: dict[str, str | None]) -> None:
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).unlink(missing_ok=True)
        if text is not None:
            (folder / path).write_text(text, encoding="utf-8")
