"""The code that counts for a page: its components, and what they call, followed by name."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from v2r.migrators.counters.probes import Counted, Probe
from v2r.migrators.project import Project
from v2r.specs.plan import PlannedPage

_STORE = {"actions", "mutations", "getters"}
_OPTIONS = re.compile(
    r"methods|computed|watch|render|setup|created|mounted|destroyed|before(Create|Mount|Destroy)"
    r"|inserted"
)
_MAPPED = re.compile(r"(?:\bmap(?:Actions|Mutations|Getters)|@(?:Action|Mutation|Getter))\(([^)]*)")
_CALLED_BY_OTHERS = ("constructor", "bind", "inserted", "update", "componentUpdated", "unbind")
# A function that is exported as the default, or imported under another name, is called by that.
_RENAMED = re.compile(
    r"(?:export default|exports =)\s+(?:async )?(?:function )?([\w$]+)|([\w$]+) as "
)


def code_of(
    page: PlannedPage,
    shell: Collection[str],
    project: Project,
    files: Mapping[str, Counted],
    ran: Collection[int],
    *,
    with_layouts: bool,
) -> tuple[list[Probe], list[str]]:
    """The page's probes, and what in its files has none. One page answers for each layout."""
    search = _Search(project, {path: files[path] for path in page.uses if path in files}, shell)
    # Where the plan does not know a route's components, they are those that ran.
    components = (each for each in search.files.values() if each.file.endswith(".vue"))
    shown = [each.file for each in components if any(e.number in ran for e in each.probes)]
    search.whole.update(page.components or shown or page.uses)
    if with_layouts:
        roots = (each.target or "" for entry in project.entries for each in project.imports(entry))
        search.whole.update(
            page.layouts, (e for e in roots if e.endswith(".vue") and e in page.uses)
        )
    while search.grow():
        pass
    paths = sorted(search.whole | search.imported)
    gaps = [gap for path in paths if path in files for gap in files[path].gaps]
    return sorted(search.probes, key=lambda each: (each.file, each.line, each.number)), gaps


@dataclass
class _Search:
    project: Project
    files: dict[str, Counted]
    shell: Collection[str]
    whole: set[str] = field(default_factory=set)
    """Components, mixins and directives: Vue calls their functions."""
    imported: set[str] = field(default_factory=set)
    probes: set[Probe] = field(default_factory=set)
    _used: set[str] = field(default_factory=set)
    """The modules that counted code imports itself. Their nameless code counts too."""
    _words: set[str] = field(default_factory=set)
    _keys: set[str] = field(default_factory=set)

    def grow(self) -> bool:
        before = self._size()
        for path in self.whole | self.imported | {each.file for each in self.probes}:
            self._follow_imports(path)
        tags = {_plain(word[1:]) for word in self._words if word.startswith("<")}
        for path, counted in self.files.items():
            if path.endswith(".vue") and _plain(_name_of(path)) in tags:
                self.whole.add(path)
            for probe in filter(self._is_called, counted.probes):
                self.probes.add(probe)
                self._words |= probe.words
                self._keys |= probe.keys
        return before != self._size()

    def _size(self) -> int:
        return len(self.whole) + len(self.imported) + len(self._used) + len(self.probes)

    def _follow_imports(self, path: str) -> None:
        text = self.project.files.peek(path)
        self._words.update(name for found in _RENAMED.findall(text) for name in found)
        is_calling = path in self.whole or any(e.file == path and e.names for e in self.probes)
        if path in self.whole:
            # `mapActions([...])` stands outside every function.
            self._keys.update(re.findall(r"[\w$]+", " ".join(_MAPPED.findall(text))))
        for target in (each.target for each in self.project.imports(path)):
            if target not in self.files or target in self.shell:
                continue
            probes = self.files[target].probes
            has_options = any(_OPTIONS.fullmatch(name) for each in probes for name in each.names)
            if path in self.whole and (target.endswith(".vue") or has_options):
                self.whole.add(target)
            elif not target.endswith(".vue"):
                self.imported.add(target)
                self._used.update([target] if is_calling else [])

    def _is_called(self, probe: Probe) -> bool:
        if probe.file in self.whole:
            return True
        if probe.file.endswith(".vue"):
            return False
        name = probe.names[-1] if probe.names else ""
        if _STORE & {*probe.names[:-1], PurePosixPath(probe.file).stem}:
            return name in self._keys or (len(probe.names) == 1 and name in self._words)
        if probe.file in self.imported:
            is_implied = probe.file in self._used and name in ("", *_CALLED_BY_OTHERS)
            return is_implied or (bool(name) and name in self._words)
        # `Vue.prototype.$format = …` needs no import.
        return probe.names == (name,) and name.startswith("$") and name in self._words


def _name_of(path: str) -> str:
    file = PurePosixPath(path)
    return file.parent.name if file.stem == "index" else file.stem


def _plain(name: str) -> str:
    return name.replace("-", "").lower()
