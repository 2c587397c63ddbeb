"""A commit's files as a folder: with its submodules, and with the content of its LFS files."""

import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from v2r.environments.git import lfs
from v2r.environments.git.clones import clone_of, fetched
from v2r.environments.git.command import configured, fields, git, git_bytes, has_lfs, try_git
from v2r.environments.process.guard import scratch_folder
from v2r.specs.errors import V2RError

MODULES_FILE = ".gitmodules"
_GITLINK = "160000"
_ENCRYPTED = tuple(f":(exclude,attr:{each})" for each in ("!filter", "-filter", "filter=lfs"))
# The URL is the repository's word and not the user's, so git allows only its safe protocols.
_AS_A_SUBMODULE = {"GIT_PROTOCOL_FROM_USER": "0"}
_HOST_AND_PATH = re.compile(r"([\w+.-]+://[^/]*|[^/]*:|)(.*)")
_BUNDLED_FOLDERS = {"src", "public", "static", "assets"}
_CODE = re.compile(r"\.(vue|[cm]?[jt]sx?|json|html|s?[ac]ss|less|styl(us)?)")
_MOST_NAMED = 8


@dataclass(frozen=True)
class Source:
    git_dir: Path
    commit: str
    checkout: Path | None = None
    url: str | None = None


@dataclass(frozen=True)
class _Gap:
    """A file or a submodule whose content the export lacks."""

    path: Path
    why: str
    cure: str


def export(source: Source, top: Path, subfolder: str) -> None:
    """Refuses if the app in `subfolder` may need something that cannot be had."""
    gaps = [*_write(source, top), *map(_pointer, lfs.pointers_in(top))]
    code = _code_in(top) if gaps else ""
    if needed := [gap for gap in gaps if _may_need(top / subfolder, code, gap.path)]:
        first = needed[0]
        names = [gap.path.relative_to(top).as_posix() for gap in needed if gap.why == first.why]
        more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
        listed = ", ".join(names[:_MOST_NAMED])
        raise V2RError(f"The app needs {listed}{more}, but {first.why}", first.cure)


def submodule_names(folder: Path, commit: str, env: dict[str, str] | None = None) -> dict[str, str]:
    """Path -> name, as the commit's .gitmodules has them."""
    search = ("--blob", f"{commit}:{MODULES_FILE}", "-z", "--get-regexp", r"^submodule\..*\.path$")
    entries = (try_git(folder, "config", *search, env=env) or "").split("\0")[:-1]
    pairs = (entry.partition("\n")[::2] for entry in entries)
    return {path: key.removeprefix("submodule.").removesuffix(".path") for key, path in pairs}


def _write(source: Source, folder: Path, *, is_submodule: bool = False) -> Iterator[_Gap]:
    with scratch_folder() as scratch:
        env = {
            "GIT_DIR": str(source.git_dir),
            "GIT_WORK_TREE": str(folder),
            "GIT_INDEX_FILE": f"{scratch}/index",
            "GIT_LITERAL_PATHSPECS": "0",
        }
        git(folder, "read-tree", source.commit, env=env)
        # A clone made on Windows has links switched off, also when it is read from WSL.
        git(folder, "checkout-index", "--all", env=env | configured({"core.symlinks": "true"}))
        if is_submodule:
            for path in fields(git_bytes(folder, "ls-files", "-z", "--", *_ENCRYPTED, env=env)):
                (folder / path).unlink()
                yield _encrypted(folder / path)
        listed = fields(git_bytes(folder, "ls-files", "--stage", "-z", env=env))
        links = [entry.partition("\t") for entry in listed if entry.startswith(_GITLINK)]
        names = submodule_names(folder, source.commit, env) if links else {}
    for facts, _, path in links:
        found = _submodule(source, path, names.get(path), facts.split()[1])
        if isinstance(found, Source):
            yield from _write(found, folder / path, is_submodule=True)
        else:
            yield _Gap(
                folder / path,
                f"that submodule's recorded commit cannot be had. {found}",
                "Run `git submodule update --init --recursive` in a clone, and give v2r its path.",
            )


def _submodule(parent: Source, path: str, name: str | None, commit: str) -> Source | str:
    """The user's copy if it has the commit, else a clone of v2r's own. A text says why neither."""
    url = _url_of(parent, name) if name else None
    checkout = parent.checkout and parent.checkout / path
    places = [checkout / ".git"] if checkout else []
    places += [parent.git_dir / "modules" / name] if name and ".." not in name else []
    for place in places:
        if _has(place, commit):
            return Source(place, commit, checkout, url)
    return _cloned(url, commit) if url else f"{MODULES_FILE} gives no URL for it."


@cache
def _cloned(url: str, commit: str) -> Source | str:
    """A run exports several times, and waits for a host that is down only once."""
    clone = clone_of(url)
    try:
        if not _has(clone, commit) and not _has(fetched(url, _AS_A_SUBMODULE), commit):
            # No branch holds it, but most hosts give a commit by its hash.
            try_git(clone, "fetch", "--", url, f"{commit}:refs/kept/{commit}", env=_AS_A_SUBMODULE)
    except V2RError as error:
        return error.cause
    if not _has(clone, commit):
        return f"Its remote has no commit {commit[:10]}."
    lfs.fetch(clone, commit, url)
    return Source(clone, commit, url=url)


def _url_of(parent: Source, name: str) -> str | None:
    """As for git, the clone's own settings come before .gitmodules."""

    def setting(*where: str) -> str | None:
        return try_git(parent.git_dir.parent, f"--git-dir={parent.git_dir}", "config", *where)

    key = f"submodule.{name}.url"
    url = setting(key) or setting("--blob", f"{parent.commit}:{MODULES_FILE}", key)
    if not (url and url.startswith(("./", "../"))):
        return url
    base = parent.url or setting("remote.origin.url") or str(parent.checkout or parent.git_dir)
    host, path = _HOST_AND_PATH.findall(base)[0]
    return str(host + posixpath.normpath(posixpath.join(path, url)))


def _has(git_dir: Path, commit: str) -> bool:
    question = (f"--git-dir={git_dir}", "--work-tree=.", "cat-file", "-e", f"{commit}^{{commit}}")
    return git_dir.exists() and try_git(git_dir.parent, *question) is not None


def _pointer(file: Path) -> _Gap:
    if not has_lfs():
        why = "the commit holds only Git LFS pointers to them, and git-lfs is not installed."
        return _Gap(file, why, "Install git-lfs (https://git-lfs.com), and run again.")
    why = "the commit holds only Git LFS pointers to them, and their content cannot be fetched."
    return _Gap(file, why, "Check that `git lfs pull` works in a clone of the repository.")


def _encrypted(file: Path) -> _Gap:
    why = "a submodule stores them through a git filter, which their copies in react/ would lack."
    return _Gap(file, why, "Move them to the app's own repository, where they stay encrypted.")


def _code_in(top: Path) -> str:
    files = (each for each in top.rglob("*") if _CODE.fullmatch(each.suffix) and each.is_file())
    return "\n".join(each.read_bytes().decode(errors="replace") for each in files)


def _may_need(app: Path, code: str, path: Path) -> bool:
    """A design file or a backend's submodule must not stop the run."""
    if path.is_relative_to(app) and _BUNDLED_FOLDERS & {*path.relative_to(app).parts}:
        return True
    spellings = (f"/{path.name}{end}" for end in "/'\"") if path.is_dir() else [path.name]
    return any(each in code for each in spellings)
