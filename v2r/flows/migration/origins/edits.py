"""The lines of the React app that people have changed."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from v2r.environments.git.command import try_git
from v2r.flows.branch.commits import is_built_from
from v2r.flows.branch.history import History, last_generated
from v2r.migrators.project.files import is_test


@dataclass(frozen=True)
class Edit:
    """Where lines were only removed, `line` is the one that has taken their place."""

    file: str
    line: int
    last_line: int
    what: str
    before: str = ""
    after: str = ""


@dataclass
class Edits:
    history: History
    files: Mapping[str, bytes]
    """The React app as it is now."""
    _known: dict[str | None, list[Edit]] = field(default_factory=dict)

    def since(self, commit: str | None) -> list[Edit]:
        """Without a commit that git still has, all that differs from the compiler's output."""
        if commit not in self._known:
            history = self.history
            if commit and history.repository.resolve(commit):
                start, paths = commit, history.edited_since(commit)
            else:
                start = last_generated(history.repository, history.head) or history.head
                paths = history.edited_by_hand()
            self._known[commit] = [
                edit
                for path in dict.fromkeys(paths)
                if is_built_from(path) and not (is_test(path) or path.endswith(".md"))
                for edit in edits_in(path, self._text_at(start, path), self.files.get(path))
            ]
        return self._known[commit]

    def _text_at(self, commit: str, path: str) -> str | None:
        return try_git(self.history.app_dir, "cat-file", "--filters", f"{commit}:./{path}")


def edits_in(path: str, before: str | None, content: bytes | None) -> Iterator[Edit]:
    if content is None:
        yield from [Edit(path, 1, 1, "deleted", before)] if before is not None else []
        return
    after = content.decode(errors="replace").removesuffix("\n")
    if "\0" in after:
        yield from [Edit(path, 1, 1, "replaced")] if after != before else []
        return
    old, new = ([line.strip() for line in text.split("\n")] for text in (before or "", after))
    for kind, a, b, c, d in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind != "equal" and any(old[a:b] + new[c:d]):
            what = {"delete": "lines were removed here", "insert": "added"}.get(kind, "changed")
            line = min(c + 1, len(new))
            yield Edit(path, line, max(d, line), what, "\n".join(old[a:b]), "\n".join(new[c:d]))
