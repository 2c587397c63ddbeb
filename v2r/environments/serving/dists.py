"""Finding what a build produced, and turning it into a folder that can be served."""

import os
import shutil
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

PAGES = (".html", ".htm")
TEMPLATES = (
    *PAGES,
    ".erb",
    ".gohtml",
    ".j2",
    ".jinja",
    ".jinja2",
    ".php",
    ".tmpl",
    ".tpl",
    ".twig",
)
_NEVER_SERVED = {"node_modules", ".git"}


@dataclass(frozen=True)
class Output:
    """An HTML page that loads a built script."""

    page: Path
    root: Path
    """The folder that is served at `public_path`."""
    public_path: str
    origin: str = ""
    """The CDN, such as "https://cdn.example.com", from which the page expects that folder."""
    relative_path: str = ""
    """A public path such as "static/": the page is served above the folder that it was built in."""


def files_under(folder: Path) -> Iterator[Path]:
    """The regular files of a tree, without installed packages. Links are never followed."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(set(folders) - _NEVER_SERVED)
        for name in sorted(names):
            path = Path(parent, name)
            if not path.is_symlink() and path.is_file():
                yield path


def copy_files(source: Path, target: Path) -> None:
    """Copy regular files only: a link left by a build could name any file of the user's."""
    files = list(files_under(source))
    target.mkdir(parents=True, exist_ok=True)
    for file in files:
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def find_outputs(
    folder: Path, fresh: Collection[Path] | None = None, fill: Callable[[str], str] | None = None
) -> list[Output]:
    """The pages under `folder` that load one of the `fresh` files, the likeliest entry first.

    With `fill`, which does a server's work, a fresh template counts as a page.
    """
    files = list(files_under(folder))
    written = set(files if fresh is None else fresh)
    scripts = sorted(file for file in written if file.suffix in (".js", ".mjs"))
    ranked = []
    for page in files:
        filler = fill if page in written else None
        if page.suffix not in (TEMPLATES if filler else PAGES):
            continue
        text = page.read_text(encoding="utf-8", errors="replace")
        urls = script_urls(filler(text) if filler else text)
        found = [output for url in urls if (output := _locate(page, url, scripts))]
        if found:
            # Bundles come last in a page, after any scripts that were only copied.
            output = next((item for item in reversed(found) if item.root == page.parent), found[-1])
            rank = (page not in written, page.name != "index.html", len(page.parts), page)
            ranked.append((rank, output))
    return [output for _, output in sorted(ranked, key=lambda pair: pair[0])]


def find_output(folder: Path) -> Output | None:
    return next(iter(find_outputs(folder)), None)


def put_entry_on_top(dist: Path) -> Output | None:
    """As index.html. Vite writes a page at its source's path, and may copy that source here."""
    outputs, index = find_outputs(dist), dist / "index.html"
    if outputs and all(each.page != index for each in outputs):
        shutil.copyfile(outputs[0].page, index)
    return next(iter(outputs), None)


def make_servable(dist: Path, public_path: str) -> None:
    """Repeat the files under their public path, so that any static server can serve `dist` at /."""
    nested = dist / public_path.strip("/")
    if nested != dist:
        copy_files(dist, nested)


def _locate(page: Path, url: str, scripts: list[Path]) -> Output | None:
    """Split a script's URL into a public path and a path that names a built file."""
    address = urlsplit(url)
    origin = url[: url.index(address.netloc)] + address.netloc if address.netloc else ""
    parts = [part for part in unquote(address.path).split("/") if part not in ("", ".", "..")]
    is_absolute = address.path.startswith("/")
    options = []
    for start in range(len(parts)):
        tail = tuple(parts[start:])
        prefix = PurePosixPath("/", *parts[:start]) if is_absolute else "/"
        for script in scripts:
            if script.parts[-len(tail) :] == tail:
                root = script.parents[len(tail) - 1]
                below = "/".join(parts[:start]) if root == page.parent and not is_absolute else ""
                options.append(Output(page, root, f"{prefix}".rstrip("/") + "/", origin, below))
    for folder in page.parents:
        for option in options:
            if option.root == folder and (folder == page.parent or option.public_path == "/"):
                return option
    # A CDN's library may share its name with a built file, so only local URLs are matched loosely.
    return options[0] if options and not origin else None


def script_urls(page: str) -> list[str]:
    urls = []

    class Scripts(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            if tag == "script" and (source := dict(attrs).get("src")):
                urls.append(source)

    Scripts().feed(page)
    return urls
