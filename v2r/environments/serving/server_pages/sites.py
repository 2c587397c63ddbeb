"""A built folder whose page is a server's template, made into one that a browser can open."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

from pydantic import JsonValue

from v2r.environments.serving.dists import (
    PAGES,
    files_under,
    find_output,
    make_servable,
    script_urls,
)
from v2r.environments.serving.server_pages.development_values import development_values
from v2r.environments.serving.server_pages.filling import fill, look_up, printed
from v2r.environments.serving.server_pages.placeholders import MARK, find_placeholders, with_marks
from v2r.specs.builds import ServerPage

_ORIGIN = re.compile(r"^(https?:)?//[^/]+")


def describe(page: str, app: Path, given: Mapping[str, JsonValue]) -> ServerPage | None:
    """None for an ordinary page. `app` holds the sources, and `given` is from the spec."""
    placeholders = find_placeholders(page)
    if not placeholders:
        return None
    own = {key: each if isinstance(each, str) else json.dumps(each) for key, each in given.items()}
    found = development_values(page, app)
    values = {key: each for key, each in found.items() if look_up(key, own) is None} | own
    # The app's own files are served from the build, wherever the server has them.
    for url in script_urls(with_marks(page, placeholders))[-1:]:
        if mark := MARK.match(url):
            name = placeholders[int(mark[1])].expression
            if value := look_up(name, values):
                values[name] = _ORIGIN.sub("", value)
    return ServerPage(values=values, for_development=printed(page, found))


def address_form(page: str, root: Path) -> tuple[str, str] | None:
    """What stands before and after a built file's path in the page, if that has a placeholder."""
    placeholders = find_placeholders(page)
    built = [file.relative_to(root).as_posix() for file in files_under(root)]
    for marked in reversed(script_urls(with_marks(page, placeholders))):
        url = MARK.sub(lambda mark: placeholders[int(mark[1])].text, marked)
        if url != marked and (paths := [path for path in built if path in url]):
            before, _, after = url.rpartition(max(paths, key=len))
            return before, "" if after.startswith("?") else after
    return None


def fill_site(dist: Path, server: ServerPage | None) -> None:
    """Fill in the pages, and the start of their URLs where scripts and styles repeat it."""
    if not server:
        return
    files = list(files_under(dist))
    starts: dict[str, str] = {}
    for file in (file for file in files if file.suffix in PAGES):
        page = _read(file)
        values = printed(page, server.values)
        starts |= {e.text: values[e.text] for e in find_placeholders(page) if e.place == "url"}
        _write(file, fill(page, server.values))
    for file in (file for file in files if starts and file.suffix in (".js", ".mjs", ".css")):
        text = _read(file)
        for placeholder, value in starts.items():
            text = text.replace(placeholder, value)
        _write(file, text)
    output = find_output(dist)
    if output and not (dist / output.public_path.strip("/") / output.page.name).exists():
        make_servable(dist, output.public_path)


def _read(file: Path) -> str:
    return file.read_bytes().decode("utf-8", "surrogateescape")


def _write(file: Path, text: str) -> None:
    file.write_bytes(text.encode("utf-8", "surrogateescape"))
