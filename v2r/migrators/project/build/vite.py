"""Reading a Vite configuration."""

import posixpath

from v2r.migrators.project.build.plugins import read_defines, read_plugins
from v2r.migrators.project.build.settings import BuildSettings, Destination, HtmlPage
from v2r.migrators.project.build.styles import read_postcss, read_preprocessor
from v2r.migrators.project.build.webpack import read_dev_server, read_resolve
from v2r.migrators.project.evaluator import Evaluator, app_path, as_list, dig
from v2r.migrators.project.files import Files
from v2r.migrators.project.page_markup import Page


def read_vite(settings: BuildSettings, evaluator: Evaluator) -> None:
    command = "serve" if settings.mode == "development" else "build"
    exports = evaluator.default(evaluator.load(settings.config_file))
    config = evaluator.result(exports, {"command": command, "mode": settings.mode})
    if not isinstance(config, dict):
        settings.not_understood("what this configuration exports")
    settings.compiler_options = {"whitespace": "condense"}
    if isinstance(base := dig(config, "base"), str):
        settings.public_path = base
    root = app_path(dig(config, "root")) or "."
    folder, assets, is_emptied = (
        dig(config, "build", key) for key in ("outDir", "assetsDir", "emptyOutDir")
    )
    folder = _join(root, folder or "dist") if isinstance(folder, str | None) else folder
    settings.destination = Destination(folder, assets, is_emptied=is_emptied)
    settings.static_files[app_path(dig(config, "publicDir")) or _join(root, "public")] = ""
    inputs = dig(config, "build", "rollupOptions", "input")
    paths = map(app_path, inputs.values() if isinstance(inputs, dict) else as_list(inputs))
    templates = [path for path in paths if path and path.endswith(".html")]
    files = evaluator.resolver.files
    settings.pages = [
        _page(files, template, root)
        for template in templates or [_join(root, "index.html")]
        if template in files
    ]
    settings.has_one_stylesheet = dig(config, "build", "cssCodeSplit") is False
    read_resolve(settings, dig(config, "resolve"))
    read_defines(settings, dig(config, "define"), config)
    read_plugins(settings, evaluator, dig(config, "plugins"))
    read_dev_server(settings, dig(config, "server"))
    read_postcss(settings, evaluator, dig(config, "css", "postcss", "plugins"))
    for language in ("scss", "sass", "less", "styl", "stylus"):
        options = dig(config, "css", "preprocessorOptions", language)
        read_preprocessor(settings, evaluator, language, options)


def _join(*parts: str) -> str:
    return posixpath.normpath(posixpath.join(*parts))


def _page(files: Files, template: str, root: str) -> HtmlPage:
    scripts = (each.attributes for each in Page(files.read(template)).named("script"))
    sources = [each["src"] for each in scripts if each.get("type") == "module" and "src" in each]
    folder = posixpath.dirname(template)
    entries = [
        "/" + _join(root if source.startswith("/") else folder, source.lstrip("/"))
        for source in sources
        if "//" not in source
    ]
    return HtmlPage(entries, template, posixpath.relpath(template, root))
