"""Running the original's build, and judging it by what it produced."""

import gzip
import re
import shutil
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from v2r.environments.npm.registry import online
from v2r.environments.original.app import read_text
from v2r.environments.original.build_copy import AttemptFailed, BuildCopy
from v2r.environments.original.forced_constants import force_constants
from v2r.environments.serving.dists import (
    Output,
    copy_files,
    files_under,
    find_outputs,
    make_servable,
)
from v2r.environments.serving.server_pages.filling import fill, without_value
from v2r.environments.serving.server_pages.sites import address_form, describe, fill_site
from v2r.specs.builds import ServerPage, forced_constants
from v2r.specs.errors import V2RError

# webpack may exit with 0 after writing a bundle in which these modules only throw.
_BROKEN_MODULE = re.compile(
    r"^ *(?:ERROR|error) +in .*\n+(?:.*\n)?"
    r"Module (?:not found|parse failed|build failed(?!.*eslint))"
    r"|dependenc(?:y was|ies were) not found|relative modules? (?:was|were) not found",
    re.MULTILINE,
)
NO_OUTPUT = "The build wrote no HTML page that loads a script which it built."
AS_BUILT = "as-built"
"""Beside a `dist` whose placeholders are filled in, the folder that still has them."""


@dataclass(frozen=True)
class Bundle:
    public_path: str
    entry_pages: list[str]
    notes: list[str]
    server_page: ServerPage | None


def bundle(build_copy: BuildCopy, command: str, dist: Path) -> Bundle:
    """Build, and gather the result in `dist` with an `index.html` at its top."""
    if forced := forced_constants(command):
        force_constants(build_copy, forced)
    work = build_copy.folder / "work"
    before = {file: file.stat().st_ctime_ns for file in files_under(work)}
    sandbox = (
        online(build_copy.sandbox()) if build_copy.spec.network.build else build_copy.sandbox()
    )
    result = sandbox.run(
        command, cwd=build_copy.root, log=build_copy.log, timeout=build_copy.timeout
    )
    fresh = [file for file in files_under(work) if before.get(file) != file.stat().st_ctime_ns]
    fresh += _unpacked(fresh)
    outputs = find_outputs(work, fresh, partial(_filled, build_copy))
    if _BROKEN_MODULE.search(result.output) or result.timed_out:
        raise AttemptFailed("build", result.output, build_copy)
    if not outputs or not (result.ok or _is_bundled(outputs[0], before)):
        raise AttemptFailed("build", result.output + f"\n{NO_OUTPUT}" * result.ok, build_copy)
    notes = []
    if not result.ok:
        notes.append(f"The build exited with status {result.returncode}, but wrote a whole app.")
    return _gathered(build_copy, outputs, dist, notes)


def _unpacked(files: list[Path]) -> list[Path]:
    """Some builds leave only compressed files, which their server sends under the plain names."""
    made = []
    for packed in (each for each in files if each.suffix == ".gz"):
        plain = packed.with_suffix("")
        if plain.suffix not in ("", ".tar") and not plain.exists():
            with suppress(OSError, EOFError):
                content = gzip.decompress(packed.read_bytes())
                with plain.open("xb") as copy:  # Never through a link that the build left.
                    copy.write(content)
                made.append(plain)
    return made


def take_over(build_copy: BuildCopy, handed: Path, dist: Path) -> Bundle:
    """Like `bundle`, for a folder that the user built."""
    outputs = find_outputs(handed, fill=partial(_filled, build_copy))
    if not outputs:
        raise V2RError(
            f"environment.dist is {handed}, where no HTML page loads a script from that folder.",
            "Name the folder that holds both the built page and its scripts.",
        )
    note = f"The Vue app was not built by v2r, but taken from {handed}."
    return _gathered(build_copy, outputs, dist, [note])


def _gathered(build_copy: BuildCopy, outputs: list[Output], dist: Path, notes: list[str]) -> Bundle:
    entry = outputs[0]
    if entry.origin:
        notes.append(f"The build expects its files on {entry.origin}; they are served locally.")
    pages = [output.page for output in outputs if output.root == entry.root]
    entry_pages = _gather(build_copy, entry, pages, dist)
    page = read_text(entry.page)
    if server := _server_page(build_copy, page):
        server = server.model_copy(update={"address": address_form(page, entry.root)})
        shutil.rmtree(dist.with_name(AS_BUILT), ignore_errors=True)
        copy_files(dist, dist.with_name(AS_BUILT))
        fill_site(dist, server)
        notes.append("The built page is a server's template. Both apps got the same values in it.")
        if unknown := ", ".join(without_value(page, server.values)):
            notes.append(f"environment.server_values can give these a value: {unknown}.")
    return Bundle(entry.public_path, entry_pages, notes, server)


def _server_page(build_copy: BuildCopy, page: str) -> ServerPage | None:
    app = build_copy.app
    return describe(page, app.top / app.folder, build_copy.spec.server_values)


def _filled(build_copy: BuildCopy, page: str) -> str:
    server = _server_page(build_copy, page)
    return fill(page, server.values) if server else page


def _is_bundled(output: Output, sources: dict[Path, int]) -> bool:
    """False for a template that a failed build merely copied."""
    page = output.page.read_bytes()
    return all(page != file.read_bytes() for file in sources if _is_template(file, output))


def _is_template(file: Path, output: Output) -> bool:
    return file.name == output.page.name and not file.is_relative_to(output.root) and file.is_file()


def _gather(build_copy: BuildCopy, entry: Output, pages: list[Path], dist: Path) -> list[str]:
    shutil.rmtree(dist, ignore_errors=True)
    copy_files(entry.root, dist)
    if entry.page != entry.root / "index.html":
        shutil.copyfile(entry.page, dist / "index.html")
    if entry.origin:
        remote = entry.origin + entry.public_path
        for file in files_under(dist):
            if file.suffix in (".html", ".js", ".css"):
                build_copy.edit(file, lambda text: text.replace(remote, entry.public_path))
    make_servable(dist, entry.relative_path or entry.public_path)
    others = (page for page in pages[1:] if page.is_relative_to(entry.root))
    return ["index.html", *(page.relative_to(entry.root).as_posix() for page in others)]
