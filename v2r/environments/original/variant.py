"""Builds the Vue app once more, with some of its source files replaced."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from v2r.environments.edition import content_hash
from v2r.environments.files import write_whole
from v2r.environments.git.repository import Repository
from v2r.environments.npm.packages import digest
from v2r.environments.original import _revival
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.bundling import bundle
from v2r.environments.paths import cache_home
from v2r.environments.serving.dists import copy_files
from v2r.specs.builds import Build
from v2r.specs.spec import Environment


@dataclass(frozen=True)
class Variant:
    dist: Path
    unchanged: list[str]
    """The files that were not replaced, because a remedy had changed them."""


def build_variant(
    repository: Repository, spec: Environment, build: Build, texts: Mapping[str, str], out: Path
) -> Variant | None:
    """As `build` was made, into `out`. None if that fails, as the log beside `out` tells."""
    key = digest("variant", content_hash(build.dist), dict(texts))
    stored, log = cache_home() / "originals" / key, out.absolute().with_suffix(".log")
    record, dist = stored / "build.json", out.absolute()
    shutil.rmtree(out, ignore_errors=True)
    log.unlink(missing_ok=True)
    with FileLock(stored.with_suffix(".lock")):
        if not record.exists():
            stored.mkdir(exist_ok=True)
            with _revival(repository, spec, log, lambda _text: None) as revival:
                try:
                    build_copy, _ = revival.prepare({e.name: e.findings for e in build.remedies})
                    unchanged = _replace(build_copy, texts)
                    bundle(build_copy, build.command, stored / "dist")
                except AttemptFailed:
                    return None
            write_whole(record, json.dumps(unchanged))
        record.touch()  # `v2r clean` goes by the last use.
        copy_files(stored / "dist", dist)
        return Variant(dist, json.loads(record.read_bytes()))


def _replace(build_copy: BuildCopy, texts: Mapping[str, str]) -> list[str]:
    unchanged = []
    for path, text in texts.items():
        file, given = build_copy.root / path, build_copy.app.top / build_copy.app.folder / path
        # The app's install scripts have run here, and a link of theirs may lead anywhere.
        is_own = file.resolve() == build_copy.root.resolve() / path and file.is_file()
        if is_own and given.is_file() and file.read_bytes() == given.read_bytes():
            write_whole(file, text)
        else:
            unchanged.append(path)
    # Some builds fail on a lint error.
    write_whole(build_copy.root / ".eslintignore", "*\n")
    return unchanged
