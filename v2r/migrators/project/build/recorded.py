"""The settings as the real build had them. Its record outranks the configuration's text."""

import json
import posixpath
import re
from collections.abc import Collection
from copy import copy

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project.build.environment import PUBLIC_PREFIXES, read_environment
from v2r.migrators.project.build.plugins import read_asset_attributes, read_compiler_options
from v2r.migrators.project.build.quasar import CONFIG as QUASAR
from v2r.migrators.project.build.settings import AutoImport, BuildSettings, HtmlPage, Sprite
from v2r.migrators.project.files import Files
from v2r.migrators.project.resolver import EXTENSIONS, Resolver, package_name
from v2r.specs.build_record import BuildRecord, Loaded, Rewritten

_RECORDED = re.compile(
    r"the (alias|constant|external|SVG sprite's|\w+ loader's)|Less's|a stylesheet to inject"
    r"|what this configuration exports|files to copy|chainWebpack's|baseUrl|publicPath"
)
_VARIABLE = re.compile(r"(?:process|import\.meta)\.env\.(.+)")
_SET_BY_VITE = ("BASE_URL", "MODE", "DEV", "PROD", "SSR")
_BY_PRODUCT = re.compile(
    r"\.(map|gz|br|html|zip)$|LICENSE|service-worker|workbox|precache|\bsw\.js"
)


def with_record(written: BuildSettings, record: BuildRecord, files: Files) -> BuildSettings:
    settings = BuildSettings(**{name: copy(value) for name, value in vars(written).items()})
    applied: list[Loaded | Rewritten] = [*record.loaded, *record.rewritten.values()]
    loaders = {f"the loader {name}" for each in applied for name in each.loaders}
    settings.unread = {
        found: what
        for found, what in written.unread.items()
        if not _RECORDED.match(what) and not {what, f"{what}-loader"} & loaders
    }
    if record.public_path not in ("", "auto"):
        settings.public_path = record.public_path.rstrip("/") + "/"
    _take_resolution(settings, record)
    _take_constants(settings, written, record, files)
    _take_preprocessors(settings, record, files)
    if record.bundler == "webpack":
        _take_webpack(settings, record, files)
    settings.unread |= {diagnostic("generated-source", e, 1): e for e in record.generated}
    for path, each in record.rewritten.items():
        told = diagnostic("source-rewritten", path, 1, loaders=", ".join(each.loaders))
        settings.unread[told] = path
    if "files to copy" in written.unread.values():
        settings.built_files = [each for each in record.copied if not _BY_PRODUCT.search(each)]
    return settings


def meant_files(record: BuildRecord, dependencies: Collection[str]) -> dict[str, dict[str, str]]:
    """A package stays a package, even if its folder lies in the app."""
    packages = {*dependencies} - {name.removesuffix("$") for name in record.aliases}
    return {
        importer: {k: file for k, file in meant.items() if package_name(k) not in packages}
        for importer, meant in record.imports.items()
    }


def _take_resolution(settings: BuildSettings, record: BuildRecord) -> None:
    aliases = {
        name: value
        for name, value in record.aliases.items()
        if value != name and not value.startswith("./..")
    }
    # Those of tsconfig.json stay, since plugins resolve them in their own way.
    settings.aliases = aliases | {k: v for k, v in settings.aliases.items() if k not in aliases}
    settings.extensions = [*dict.fromkeys([*record.extensions, *EXTENSIONS])]
    settings.module_folders = record.module_folders
    settings.has_template_compiler = record.has_template_compiler


def _take_constants(
    settings: BuildSettings, written: BuildSettings, record: BuildRecord, files: Files
) -> None:
    """What came from the environment stays a variable, which each mode can set."""
    from_files = read_environment(files, "", settings.mode, "")
    settings.defines = {}
    for name, code in record.constants.items():
        variable = found[1] if (found := _VARIABLE.fullmatch(name)) else ""
        value = _string(code)
        is_public = variable.startswith(PUBLIC_PREFIXES)
        is_in_file = bool(variable) and value is not None and from_files.get(variable) == value
        if variable in _SET_BY_VITE and name not in written.defines:
            continue
        if variable == "NODE_ENV":
            settings.env[variable] = value or settings.env[variable]
        elif value is not None and (is_in_file or (is_public and name not in written.defines)):
            settings.env[variable] = value
            settings.exposed += [] if is_public else [variable]
        else:
            settings.defines[name] = code
            if not _is_written(name, written) and not name.startswith("__VUE_"):
                settings.unread[
                    diagnostic("constant-recorded", settings.config_file, 1, name=name)
                ] = name


def _is_written(name: str, written: BuildSettings) -> bool:
    codes = [code for key, code in written.defines.items() if f"{key}.".startswith(f"{name}.")]
    return bool(codes) and "undefined" not in codes


def _string(code: str) -> str | None:
    if re.fullmatch(r"'[^'\\]*'", code):
        return code[1:-1]
    try:
        value = json.loads(code)
    except ValueError:
        return None
    return value if isinstance(value, str) else None


def _take_preprocessors(settings: BuildSettings, record: BuildRecord, files: Files) -> None:
    resolver = Resolver(files, settings.aliases)
    # Quasar adds its variables with a loader of its own, where no option shows them.
    settings.style_preludes = settings.style_preludes if settings.config_file == QUASAR else {}
    settings.style_folders = []
    for language, given in record.preprocessors.items():
        if given.prelude.strip():
            settings.add_prelude(language, given.prelude)
        patterns = [re.sub(r"^(~|\./)?(?=[\w@])", _start, each) for each in given.resources]
        for path in resolver.glob(patterns, "").values():
            end = ";" if language in ("scss", "less") else ""
            settings.add_prelude(language, f'@import "/{path}"{end}')
        settings.style_folders += [e for e in given.folders if e not in settings.style_folders]
        if language == "less":
            settings.less_options = dict(given.options)


def _start(found: re.Match[str]) -> str:
    return "" if found[1] == "~" else "/"


def _take_webpack(settings: BuildSettings, record: BuildRecord, files: Files) -> None:
    settings.externals |= record.externals
    settings.provided |= {name: AutoImport(*parts[:2]) for name, parts in record.provided.items()}
    if record.vue_options is not None:
        settings.compiler_options = {}
        read_compiler_options(settings, record.vue_options)
        read_compiler_options(settings, record.vue_options.get("compilerOptions"))
        read_asset_attributes(settings, record.vue_options)
    for file, symbol in record.sprites.items():
        folder, name = posixpath.split(posixpath.splitext(file)[0])
        if not any(
            each.folder == "." or file.startswith(f"{each.folder}/") for each in settings.sprites
        ):
            settings.sprites.append(Sprite(folder, "[name]".join(symbol.rsplit(name, 1))))
    pages = [
        HtmlPage(entries, files.first(e.template or ""), e.filename, {**e.options}, {**e.variables})
        for e in record.pages
        if (entries := [f"/{path}" for path in e.entries if path in files])
    ]
    for page in pages:
        page.filename = "index.html" if len(pages) == 1 else page.filename.rpartition("../")[2]
    settings.pages = sorted(pages, key=lambda page: page.filename != "index.html") or settings.pages
