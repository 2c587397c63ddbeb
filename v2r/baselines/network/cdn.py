"""Answers a request to a CDN with the same file from the npm package that the CDN copies."""

import asyncio
import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote, urlsplit

from v2r.baselines.network.har import Answer
from v2r.environments.npm.package_files import RegistryUnreachableError, package_folder
from v2r.environments.serving.static_server import content_type

_NAME = r"(?P<name>(?:@[a-z0-9][\w.-]*/)?[a-z0-9][\w.-]*)"
_VERSION = r"(?P<version>[\w^~*][\w.+^~*-]*)"
_RELEASE = r"(?P<version>\d+\.\d+\.\d+(?:-[\w.-]+?)?)"
_FILE = r"(?P<file>/.*)"
# These serve any package by its name on npm.
_MIRRORS = [
    re.compile(
        r"(?:(?:www\.)?unpkg\.com|npmcdn\.com|unpkg\.zhimg\.com|(?:npm|github)\.elemecdn\.com"
        r"|(?:cdn|fastly|gcore|testingcf)\.jsdelivr\.net/npm)"
        rf"/{_NAME}(?:@{_VERSION})?{_FILE}?"
    ),
    re.compile(rf"registry\.npmmirror\.com/{_NAME}/{_VERSION}/files{_FILE}"),
]
# These have names of their own, which on npm may be a stranger's.
_CATALOGUES = [
    re.compile(
        r"(?:(?:cdnjs\.cloudflare\.com|cdn\.bootcdn\.net|cdnjs\.loli\.net|ajax\.googleapis\.com)"
        r"/ajax/libs|cdn\.bootcss\.com|cdn\.staticfile\.(?:org|net)|lib\.baomitu\.com"
        r"|(?:maxcdn|stackpath|netdna)\.bootstrapcdn\.com)"
        rf"/(?P<name>[\w.-]+)/{_RELEASE}{_FILE}"
    ),
    re.compile(
        rf"code\.(?P<name>jquery)\.com/jquery-{_RELEASE}(?P<file>(?:\.slim)?(?:\.min)?\.js)"
    ),
    re.compile(rf"use\.(?P<name>fontawesome)\.com/releases/v{_RELEASE}{_FILE}"),
    re.compile(rf"cdn\.(?P<name>materialdesignicons)\.com/{_RELEASE}{_FILE}"),
    re.compile(rf"code\.ionicframework\.com/(?P<name>ionicons)/{_RELEASE}{_FILE}"),
]
_NAMED_ALIKE = """admin-lte animate.css ant-design-vue axios bootstrap-vue bootswatch buefy
    chart.js clipboard d3 dayjs echarts iview jquery js-cookie katex leaflet lodash marked
    material-design-iconic-font moment normalize.css nprogress popper.js quill
    simple-line-icons sweetalert2 swiper tailwindcss tinymce video.js view-design vue
    vue-i18n vue-resource vue-router vuetify vuex weui xlsx"""
# A catalogue's name -> the package, and the folders of it that the catalogue may have copied.
_LIBRARIES = {
    **dict.fromkeys(("bootstrap", "twitter-bootstrap"), ("bootstrap", ["dist"])),
    **{name: (name, ["dist", ""]) for name in _NAMED_ALIKE.split()},
    **{name: (name, ["lib"]) for name in ("element-ui", "mint-ui", "vant")},
    "bootstrap-icons": ("bootstrap-icons", [""]),
    "bulma": ("bulma", [""]),
    "codemirror": ("codemirror", ["lib", ""]),
    "font-awesome": ("font-awesome", [""]),
    "fontawesome": ("@fortawesome/fontawesome-free", [""]),
    "ionicons": ("ionicons", ["dist", ""]),
    "lodash.js": ("lodash", [""]),
    "materialdesign-webfont": ("@mdi/font", [""]),
    "materialdesignicons": ("@mdi/font", [""]),
    "materialize": ("materialize-css", ["dist"]),
    "moment.js": ("moment", ["", "min"]),
    "normalize": ("normalize.css", [""]),
    "semantic-ui": ("semantic-ui-css", [""]),
    "sortable": ("sortablejs", [""]),
}


@dataclass(frozen=True)
class Copy:
    package: str
    version: str
    files: tuple[str, ...]
    """Where the package may have the file, the likeliest first. Empty for its entry."""


def copy_at(url: str) -> Copy | None:
    address = urlsplit(url)
    place = f"{address.hostname}{unquote(address.path)}"
    if found := next(filter(None, (each.fullmatch(place) for each in _MIRRORS)), None):
        file = (found["file"] or "").strip("/")
        return Copy(found["name"], found["version"] or "latest", _spellings(file) if file else ())
    if not (found := next(filter(None, (each.fullmatch(place) for each in _CATALOGUES)), None)):
        return None
    name, file = found["name"].lower(), found["file"]
    if name == "font-awesome" and not found["version"].startswith(("3.", "4.")):
        name = "fontawesome"
    if name not in _LIBRARIES:
        return None
    package, folders = _LIBRARIES[name]
    file = file if file.startswith("/") else f"/{name}{file}"
    files = (each for folder in folders for each in _spellings(f"{folder}{file}".lstrip("/")))
    return Copy(package, found["version"], tuple(files))


def _spellings(file: str) -> tuple[str, ...]:
    """CDNs minify what a package has only in full, which changes nothing that a page shows."""
    return tuple(dict.fromkeys([file, re.sub(r"\.min(\.(?:css|js))$", r"\1", file)]))


class Cdn:
    """`pins` keeps which release each range meant, so that both apps get the same one."""

    def __init__(self, pins: Path | None) -> None:
        self.was_unreachable = False
        self._pins = pins
        self._folders: dict[tuple[str, str], asyncio.Task[Path | None]] = {}

    async def answer(self, url: str) -> Answer | None:
        if not (copy := copy_at(url)):
            return None
        key = copy.package, copy.version
        if key not in self._folders:
            self._folders[key] = asyncio.create_task(asyncio.to_thread(self._fetch, *key))
        if not (folder := await asyncio.shield(self._folders[key])):
            return None
        for name in copy.files or _entries(folder, url):
            file = (folder / name).resolve()
            if file.is_relative_to(folder) and os.path.isfile(file):  # noqa: PTH113 (long names)
                kind = content_type(file)
                is_text = kind.startswith("text/") or kind.endswith(("javascript", "json"))
                headers = {"content-type": f"{kind}; charset=utf-8" if is_text else kind}
                return Answer(200, headers, file.read_bytes(), is_from_registry=True)
        return None

    def _fetch(self, package: str, version: str) -> Path | None:
        try:
            return package_folder(package, version, self._pins)
        # Ctrl-C reaches the main thread too. Raised here, it would end the verifier's loop.
        except (RegistryUnreachableError, OSError, KeyboardInterrupt):
            self.was_unreachable = True
            return None


def _entries(folder: Path, url: str) -> list[str]:
    """What a CDN gives for a package's bare name."""
    manifest = json.loads((folder / "package.json").read_bytes())
    fields = ("jsdelivr" if "jsdelivr" in url else "unpkg", "browser", "main")
    names = [name for name in map(manifest.get, fields) if isinstance(name, str)]
    return [each for name in (*names, "index") for each in (name, f"{name}.js")]
