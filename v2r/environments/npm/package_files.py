"""One npm package's files, without its dependencies. Nothing of it is run."""

import re
import shutil
import tarfile
from contextlib import suppress
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from v2r.environments.files import write_whole
from v2r.environments.npm.packages import digest
from v2r.environments.npm.registry import user_settings
from v2r.environments.paths import cache_home
from v2r.environments.process import children as processes

_TIMEOUT_S = 45
_MOST_BYTES = 500_000_000
_ABSENT = re.compile(r"\bcode (E404|ETARGET|EINVALID\w+)")
# npm reads a version such as `x.tgz` as the name of a file.
_ARCHIVE = re.compile(r"\.(tgz|tar|tar\.gz)$", re.IGNORECASE)


class RegistryUnreachableError(Exception):
    """Another try may give the package."""


def package_folder(name: str, version: str, pins: Path | None) -> Path | None:
    """None if the user's registry has no such release. `pins` remembers what a range gave."""
    if _ARCHIVE.search(version):
        return None
    registries = {key: url for key, url in user_settings().items() if key.endswith("registry")}
    cache = cache_home() / "package-files" / digest(registries, name)
    pin = pins and pins / f"{digest(name, version)}.release"
    release = pin.read_text(encoding="utf-8") if pin and pin.exists() else version
    if not (cache / release).is_dir():
        cache.mkdir(parents=True, exist_ok=True)
        if not (found := _download(name, release, cache)):
            return None
        release = found
    if pin:
        write_whole(pin, release)
    return cache / release


def _download(name: str, version: str, cache: Path) -> str | None:
    """Gives the release, whose files are then in a folder of that name."""
    with TemporaryDirectory(dir=cache, prefix=".") as temporary:
        scratch = Path(temporary)
        # With a manifest of its own, npm looks for no project's settings further up.
        (scratch / "package.json").write_text("{}", encoding="utf-8")
        command = ["npm", "pack", f"{name}@{version}", "--ignore-scripts", "--fetch-retries=0"]
        packed = processes.run(command, cwd=scratch, log=scratch / "log", timeout=_TIMEOUT_S)
        if not (archive := next(scratch.glob("*.tgz"), None)) or not packed.ok:
            if _ABSENT.search(packed.output):
                return None
            raise RegistryUnreachableError
        if not _unpack(archive, scratch / "files"):
            return None
        release = archive.stem.removeprefix(f"{name.lstrip('@').replace('/', '-')}-")
        with suppress(OSError):  # Another run may have been quicker.
            (scratch / "files").rename(cache / release)
        return release


def _unpack(archive: Path, folder: Path) -> bool:
    """Plain files only, below the archive's one top folder. False if they are too large."""
    size = 0
    with tarfile.open(archive) as opened:
        for member in opened:
            parts = PurePosixPath(member.name).parts[1:]
            if (size := size + member.size) > _MOST_BYTES:
                return False
            if member.isfile() and ".." not in parts and (source := opened.extractfile(member)):
                file = folder.joinpath(*parts)
                file.parent.mkdir(parents=True, exist_ok=True)
                with file.open("wb") as target:
                    shutil.copyfileobj(source, target)
    return True
