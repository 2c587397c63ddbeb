"""Finding the file behind an import specifier, as the app's bundler does."""

import posixpath
import re
from collections.abc import Mapping, Sequence

from wcmatch import glob as wcglob

from v2r.migrators.project.files import Files

EXTENSIONS = (".mjs", ".js", ".jsx", ".ts", ".tsx", ".vue", ".json")
_GLOB = wcglob.GLOBSTAR | wcglob.BRACE | wcglob.EXTGLOB | wcglob.FORCEUNIX
_BARE_GROUP = re.compile(r"(?<![@?*+!\\])\((?=[^()]*\|)")  # Vite takes `(a|b)` for `@(a|b)`.


def bare(specifier: str) -> str:
    """The specifier without inline loaders and query."""
    return specifier.rpartition("!")[2].partition("?")[0]


def package_name(specifier: str) -> str | None:
    found = re.match(r"(@[\w.-]+/)?\w[\w.-]*(?=/|$)", bare(specifier))
    return found[0] if found else None


class Resolver:
    def __init__(
        self,
        files: Files,
        aliases: Mapping[str, str] | None = None,
        extensions: Sequence[str] = EXTENSIONS,
        module_folders: Sequence[str] = (),
        recorded: Mapping[str, Mapping[str, str]] | None = None,
    ) -> None:
        """An alias's value starts with `./` for a path in the app; `name$` matches only `name`."""
        self.files = files
        self.aliases = aliases or {}
        self.extensions = extensions
        self.module_folders = module_folders
        self._recorded = recorded or {}

    def expand(self, specifier: str) -> str | None:
        """The specifier with its alias replaced, if it has one."""
        for name, value in self.aliases.items():
            if specifier == name.removesuffix("$") or specifier.startswith(f"{name}/"):
                return value + specifier[len(name) :]
        return None

    def locate(self, specifier: str, importer: str) -> str | None:
        """The path in the app that a specifier points at, whether or not anything is there."""
        if (expanded := self.expand(specifier)) is not None:
            return posixpath.normpath(expanded) if expanded.startswith(".") else None
        if specifier.startswith("."):
            return posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))
        return posixpath.normpath(specifier.lstrip("/")) if specifier.startswith("/") else None

    def resolve(self, specifier: str, importer: str) -> str | None:
        specifier = bare(specifier)
        if (meant := self._recorded.get(importer, {}).get(specifier, "")) in self.files:
            return meant
        located = self.locate(specifier, importer)
        bases = [located] if located else [f"{each}/{specifier}" for each in self.module_folders]
        candidates = [
            posixpath.normpath(candidate)
            for base in bases
            for candidate in self._candidates(base, is_folder=specifier.endswith(("/", ".")))
        ]
        in_any_case = filter(None, map(self.files.in_any_case, candidates))
        return self.files.first(*candidates) or next(in_any_case, None)

    def _candidates(self, base: str, *, is_folder: bool) -> list[str]:
        names = [] if is_folder else [base, *(base + each for each in self.extensions)]
        names += [f"{base}/index{each}" for each in self.extensions]
        names += [f"{base}.d.ts", f"{base}/index.d.ts"]
        if base.endswith(".js"):  # TypeScript lets an import name the file it would emit.
            names += [base[:-3] + each for each in (".ts", ".tsx")]
        return names

    def context(
        self, folder: str, importer: str, pattern: re.Pattern[str], *, deep: bool = True
    ) -> dict[str, str]:
        """The files of a `require.context`, by their keys."""
        base = self.locate(folder, importer)
        members = {}
        for path in self.files.under(base) if base else []:
            key = f"./{posixpath.relpath(path, base)}"
            if (deep or key.count("/") == 1) and "/." not in key and pattern.search(key):
                members[key] = path
        return members

    def glob(self, patterns: Sequence[str], importer: str) -> dict[str, str]:
        """The files of an `import.meta.glob`, by their keys."""
        members: dict[str, str] = {}
        for pattern in patterns:
            wanted = pattern.removeprefix("!")
            matches = wcglob.globfilter(
                self.files.paths, self._from_root(wanted, importer), flags=_GLOB
            )
            if pattern.startswith("!"):
                members = {key: path for key, path in members.items() if path not in matches}
                continue
            for path in (path for path in matches if path != importer):
                members[relative(path, importer) if wanted.startswith(".") else f"/{path}"] = path
        return members

    def _from_root(self, pattern: str, importer: str) -> str:
        """The folder in which a pattern starts is no pattern itself, whatever its name."""
        located = self.locate(pattern, importer) or pattern
        own = posixpath.commonprefix([located[::-1], pattern[::-1]])[::-1]
        return wcglob.escape(located.removesuffix(own), unix=True) + _BARE_GROUP.sub("@(", own)


def rebased(specifier: str, importer: str, other: str) -> str:
    """The specifier by which `other` reaches what `importer` does by this one."""
    path = posixpath.normpath(posixpath.join(posixpath.dirname(importer), specifier))
    return relative(path, other) if specifier.startswith(".") else specifier


def relative(path: str, importer: str) -> str:
    """The specifier by which `importer` reaches `path`."""
    found = posixpath.relpath(path, posixpath.dirname(importer) or ".")
    return found if found.startswith(("../", "./")) or found in (".", "..") else f"./{found}"
