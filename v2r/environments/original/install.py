"""Installing the original's packages: a cached download, then scripts on a private copy."""

import json
import os
import re
import shutil
from dataclasses import replace
from functools import partial
from pathlib import Path

from filelock import FileLock

from v2r.environments.npm.git_packages import is_git_address, remove_unprepared
from v2r.environments.npm.node import DOWNLOADER, download_node, find_node, with_node
from v2r.environments.npm.node_modules import all_packages, copy_modules, run_install_scripts
from v2r.environments.npm.packages import digest
from v2r.environments.npm.registry import (
    PUBLIC_REGISTRY,
    as_variables,
    default_registry,
    downloading,
    online,
)
from v2r.environments.original.app import read_manifest, read_text, write_text
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.managers import LOCKFILES, PNPM_WORKSPACE
from v2r.environments.original.releases import lockfile_entry
from v2r.environments.paths import cache_home
from v2r.environments.process.sandbox import Sandbox
from v2r.environments.serving.dists import files_under

SETTINGS_FILES = (".npmrc", ".yarnrc", ".yarnrc.yml", PNPM_WORKSPACE)
_DECISIVE_KEYS = re.compile(
    r"(?i).*dependencies|overrides|resolutions|workspaces|pnpm|packageManager"
)
_PUBLIC_HOSTS = re.compile(r"https?://registry\.(npmjs\.(org|com)|yarnpkg\.com)/")
_NEEDS_VARIABLE = re.compile(r"^.*\$\{\w+\}.*$", re.MULTILINE)
_HOOK_SETTING = re.compile(
    r"(?im)^\s*(plugins|git|(global-?)?pnpmfile|node-?options|configDependencies)\s*[:=]"
)
_PNPM_STORE = re.compile(r'(?<=[:"])/[^:"\n]*?/node_modules/\.pnpm/')
_GIT_MANIFEST = re.compile(r"fetch manifest \S+@(?:git|https?:|[\w.-]+/).*")


def download(build_copy: BuildCopy, tree_hash: str) -> Path:
    """Fill the copy's `node_modules`, and return the cache's copy of the install folder."""
    if handed := build_copy.spec.node_modules:
        copy_modules(handed, build_copy.install_root / "node_modules", build_copy.log)
        _move_commands(build_copy)
        return handed.parent
    stored = cache_home() / "installs" / _key(build_copy, tree_hash)
    with FileLock(stored.with_suffix(".lock")):
        # A command from the spec may do more than fill node_modules, so it runs every time.
        if stored.exists() and not build_copy.spec.install:
            _copy_all(stored, build_copy.install_root, build_copy.log)
            _move_commands(build_copy)
            return stored
        _run_manager(build_copy)
        if build_copy.other_releases:
            _change_releases(build_copy)
        if not stored.exists():
            draft = stored.with_suffix(".draft")
            shutil.rmtree(draft, ignore_errors=True)
            draft.mkdir()
            _copy_all(build_copy.install_root, draft, build_copy.log)
            draft.rename(stored)
    return stored


def run_scripts(build_copy: BuildCopy) -> None:
    """Run the scripts that the download left out. A failure matters only if the build fails."""
    spec = build_copy.spec
    if spec.node_modules or (spec.install and "ignore_scripts" not in build_copy.npm_settings):
        return
    sandbox, log = build_copy.sandbox(), build_copy.log
    build_copy.failed_scripts = run_install_scripts(build_copy.install_root, sandbox, log)
    for folder in dict.fromkeys((build_copy.install_root, build_copy.root)):
        if script := (read_manifest(folder).get("scripts") or {}).get("postinstall"):
            online(sandbox).run(script, cwd=folder, log=log, timeout=build_copy.timeout)


def _change_releases(build_copy: BuildCopy) -> None:
    """A second pass, so that the lockfile of the first keeps the other packages at their date."""
    root, wanted = build_copy.install_root, build_copy.other_releases
    lockfile = root / (build_copy.manager.lockfile or "package-lock.json")
    if build_copy.manager.name == "npm" and lockfile.is_file():
        # npm applies no new override to a tree that it has already locked.
        lock = json.loads(read_text(lockfile))
        for package in list(all_packages(root / "node_modules")):
            if version := wanted.get(f"{package.name}@{package.version}"):
                place = package.folder.relative_to(root).as_posix()
                lock.get("packages", {})[place] = lockfile_entry(build_copy, package.name, version)
                shutil.rmtree(package.folder)
        write_text(lockfile, json.dumps(lock))
    else:
        build_copy.force({key.rpartition("@")[0]: version for key, version in wanted.items()})
    settings = {name: value for name, value in build_copy.npm_settings.items() if name != "before"}
    _run_manager(replace(build_copy, npm_settings=settings))


def _run_manager(build_copy: BuildCopy) -> None:
    manager, root = build_copy.manager, build_copy.install_root
    if build_copy.spec.install:
        _download(build_copy, build_copy.sandbox(), runs_scripts=True)
        return
    # A download gets today's Node and npm, whatever Node builds the app.
    node = download_node(find_node(build_copy.node), manager.node)
    sandbox = partial(with_node, build_copy.bare_sandbox(), node)
    runs_scripts = has_manager_hooks(root) or _yarn_fetches_from_git(build_copy)
    _download(build_copy, sandbox(manager.tools or DOWNLOADER), runs_scripts=runs_scripts)
    if manager.name == "npm" and remove_unprepared(root):
        _download(build_copy, sandbox(), runs_scripts=True)


def _yarn_fetches_from_git(build_copy: BuildCopy) -> bool:
    """Yarn builds such a package whether or not it is told to ignore scripts."""
    app = build_copy.app
    locked = [(each.name, each.address) for each in app.locked.packages] if app.locked else []
    return build_copy.manager.name == "yarn" and any(
        is_git_address(address) and name not in build_copy.overrides
        for name, address in (*app.dependencies.items(), *locked)
    )


def _download(build_copy: BuildCopy, sandbox: Sandbox, *, runs_scripts: bool) -> None:
    custom = build_copy.spec.install
    debug_logs = sandbox.home / "npm-logs"
    settings = {**build_copy.npm_settings, "logs_dir": str(debug_logs), "fetch_retries": "1"}
    variables = as_variables(settings)
    if "ignore_scripts" in settings:
        variables["YARN_IGNORE_SCRIPTS"] = "true" if build_copy.manager.name == "yarn" else ""
    with downloading(sandbox, runs_scripts=runs_scripts) as access:
        registry = access.redirect(default_registry())
        variables["YARN_NPM_REGISTRY_SERVER"] = registry.rstrip("/")
        for name in (*LOCKFILES, *SETTINGS_FILES):
            build_copy.edit(
                build_copy.install_root / name, lambda text: access.redirect(_usable(text))
            )
        result = access.sandbox.allowing(variables=variables).run(
            custom or build_copy.manager.download,
            cwd=build_copy.root if custom else build_copy.install_root,
            log=build_copy.log,
            timeout=build_copy.timeout,
        )
    for name in (*LOCKFILES, *SETTINGS_FILES):
        build_copy.edit(build_copy.install_root / name, partial(_without_relays, access.relayed))
    if not result.ok:
        # Only npm's debug log says which package a git address stands for.
        debug = "\n".join(map(read_text, files_under(debug_logs)))
        output = "\n".join([*_GIT_MANIFEST.findall(debug), result.output])
        raise AttemptFailed("install", output, build_copy)


def _without_relays(relayed: dict[str, str], text: str) -> str:
    """A relay ends with its download."""
    for upstream, local in relayed.items():
        text = text.replace(local, upstream)
    return text


def has_manager_hooks(root: Path) -> bool:
    """Whether the repository's own code runs even in a download that ignores scripts."""
    settings = "\n".join(read_text(root / name) for name in SETTINGS_FILES)
    return any(root.glob(".pnpmfile.*")) or bool(_HOOK_SETTING.search(settings))


def _usable(text: str) -> str:
    """Aim the public registry's addresses at the user's registry, and drop unset variables."""
    if default_registry() != PUBLIC_REGISTRY or "yarnpkg" in text:
        registry = default_registry()
        text = _PUBLIC_HOSTS.sub(lambda _: registry, text)
    return _NEEDS_VARIABLE.sub("", text)


def _key(build_copy: BuildCopy, tree_hash: str) -> str:
    root = build_copy.install_root
    manifest = read_manifest(root)
    wanted = {key: value for key, value in manifest.items() if _DECISIVE_KEYS.fullmatch(key)}
    names = (name for name in (*LOCKFILES, *SETTINGS_FILES) if name != PNPM_WORKSPACE)
    files = [read_text(root / name) for name in names]
    files += filter(None, [read_text(root / PNPM_WORKSPACE)])
    reads_other_files = (
        build_copy.spec.install
        or "workspaces" in manifest
        or (root / PNPM_WORKSPACE).exists()
        or has_manager_hooks(root)
        or re.search(r"'(file:|link:|\.\.?/)", str(wanted))
    )
    return digest(
        wanted,
        files,
        build_copy.node,
        build_copy.spec.install or build_copy.manager.download,
        build_copy.npm_settings,
        default_registry(),
        reads_other_files and [tree_hash, build_copy.app.folder],
        *build_copy.other_releases.items(),
    )


def _copy_all(source: Path, target: Path, log: Path) -> None:
    """Copy each `node_modules`. A copy, unlike links, keeps a build's changes out of the cache."""
    for parent, folders, _files in os.walk(source):
        if "node_modules" not in folders:
            continue
        folders.remove("node_modules")
        modules = Path(parent, "node_modules")
        if not modules.is_symlink():  # One that a script made could name any folder.
            copy_modules(modules, target / modules.relative_to(source), log)


def _move_commands(build_copy: BuildCopy) -> None:
    """pnpm writes the folder of the install into each command, as the place of hoisted packages."""
    store = build_copy.install_root / "node_modules/.pnpm"
    for folder in {build_copy.install_root, build_copy.root} if store.is_dir() else ():
        for command in folder.glob("node_modules/.bin/*"):
            if not command.is_symlink():
                build_copy.edit(command, partial(_PNPM_STORE.sub, lambda _: f"{store}/"))
