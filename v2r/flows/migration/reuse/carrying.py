"""What a run takes over from the last: the verdicts that no change can reach, and decisions."""

from collections.abc import Collection
from dataclasses import dataclass, field

from v2r.environments.edition import content_hash
from v2r.environments.files import write_whole
from v2r.environments.git.command import try_git
from v2r.environments.git.repository import Repository
from v2r.flows.migration.reuse.pictures import pictures_of, with_pictures_in
from v2r.flows.migration.reuse.reach import reaches, scans_sources
from v2r.flows.migration.reuse.side_effects import is_otherwise_the_same
from v2r.flows.migration.units.targets import Targets
from v2r.flows.options import Options
from v2r.specs.plan import PlannedPage
from v2r.specs.run import PageResult, Run

_SCRIPTS = (".js", ".jsx", ".mjs", ".ts", ".tsx", ".vue")


@dataclass(frozen=True)
class Past:
    """The app's last result, as far as it bears on this run. It is empty if there is none."""

    head: str | None = None
    pages: dict[str, PageResult] = field(default_factory=dict)
    changed: set[str] = field(default_factory=set)
    """What the Vue commits since then changed. A path outside the app starts with `/`."""
    is_same_run: bool = False
    kept: dict[str, PageResult] = field(default_factory=dict)
    """The results that stand, unless a change to the React app reaches them."""


def look_back(
    earlier: Run | None, run: Run, repository: Repository, targets: Targets, options: Options
) -> Past:
    if not (earlier and earlier.head and repository.resolve(earlier.head)):
        return Past()
    if (changed := _changed_upstream(repository, earlier.commit)) is None:
        return Past()
    pages = {page.id: page for page in earlier.pages}
    kept = {}
    if options.only:
        current = (
            page for page in earlier.pages if not (page.verdict and page.verdict.is_outdated)
        )
        kept = {page.id: page for page in current if page.id not in options.again}
    elif earlier.commit != run.commit and _only_components_differ(earlier, run, changed):
        assert earlier.plan and run.plan
        for page in (each for each in run.plan.pages if each in earlier.plan.pages):
            if result := _unreached(page, pages[page.id], run, changed, targets):
                kept[page.id] = result
    return Past(earlier.head, pages, changed, earlier.id == run.id, kept)


def may_keep(past: Past, translated: set[str], edited: Collection[str]) -> bool:
    """Whether the React app's changes tell all that new Vue commits can do to a page.

    `translated` are the components that changed there, and `edited` the page's edited files.
    """
    upstream = {path for path in past.changed if path.endswith(".vue")}
    # Edited code may import what the plan knows nothing of.
    has_own_imports = any(path.endswith(_SCRIPTS) for path in edited)
    return upstream <= translated and not (upstream and has_own_imports)


def lasting_fingerprint(
    past: Past, page: PlannedPage, result: PageResult, code: Collection[str], edited: set[str]
) -> str | None:
    """A newer v2r writes other code and other words, which alone must not undo a decision.

    `code` are the page's files in the React app, and `edited` those that people have changed.
    """
    before = past.pages.get(page.id)
    if not before or past.changed & {*page.uses} or edited & {*code}:
        return None
    only_v2r_changed = past.is_same_run and not edited
    is_alike = _symptoms(before) == _symptoms(result)
    has_same_errors = only_v2r_changed or before.errors == result.errors
    return before.fingerprint if is_alike and has_same_errors else None


def _symptoms(page: PageResult) -> object:
    frames = page.verdict.frames if page.verdict else []
    signatures = {signature for frame in frames for signature in frame.differences}
    return page.status, signatures, sorted((e.code, e.file, e.line) for e in page.errors)


def _changed_upstream(repository: Repository, since: str) -> set[str] | None:
    """None if git no longer has that commit."""
    options = ("--name-only", "--no-renames", "-z")
    listed = try_git(repository.git_dir, "diff", *options, since, repository.commit, "--")
    if listed is None:
        return None
    inside = f"/{repository.subfolder}/".replace("//", "/")
    return {f"/{path}".removeprefix(inside) for path in listed.split("\0") if path}


def _only_components_differ(earlier: Run, run: Run, changed: set[str]) -> bool:
    """Any other file, such as a lockfile, can change the Vue app and not show in the React app."""
    assert earlier.original and run.original and run.plan
    if not run.conditions or earlier.conditions != run.conditions:
        return False
    # A file that no page imports, such as a README, may be read by a plugin of the build.
    used = {path for page in run.plan.pages for path in page.uses if path.endswith(".vue")}
    if changed <= used and not scans_sources(run.original.versions):
        same_packages = earlier.original.versions == run.original.versions
        return same_packages and is_otherwise_the_same(earlier.original, run.original, changed)
    same_build = content_hash(earlier.original.dist) == content_hash(run.original.dist)
    return same_build and not run.original.dev_command


def _unreached(
    page: PlannedPage, result: PageResult, run: Run, changed: set[str], targets: Targets
) -> PageResult | None:
    """With copies of its pictures, so that the earlier run's folder can be removed."""
    verdict, folder = result.verdict, run.folder / "evidence"
    if not verdict or verdict.deserves_another_try or reaches(changed, page, verdict, targets):
        return None
    if not all(picture.exists() for picture in pictures_of(verdict)):
        return None
    for picture in pictures_of(verdict):
        write_whole(folder / picture.name, picture.read_bytes())
    return result.model_copy(update={"verdict": with_pictures_in(verdict, folder)})
