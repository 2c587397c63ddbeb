"""Reading a webpack configuration, the app's own or the one that Vue CLI's options amend."""

import posixpath
import re

from v2r.migrators.project.build.environment import flag
from v2r.migrators.project.build.plugins import (
    read_asset_attributes,
    read_compiler_options,
    read_plugins,
)
from v2r.migrators.project.build.settings import BuildSettings, Destination, HtmlPage, Sprite
from v2r.migrators.project.build.styles import read_postcss, read_preprocessor, read_resources
from v2r.migrators.project.evaluator import (
    Evaluator,
    Opaque,
    Pattern,
    Value,
    app_path,
    as_list,
    dig,
    to_text,
)
from v2r.migrators.project.files import Files

_PLAIN_LOADERS = re.compile(
    r"(babel|buble|cache|css|eslint|esbuild|file|html|image-webpack|img|json|pug|pug-plain|source-map"
    r"|style|svgo|thread|ts|tslint|url|vue-style|vue-html|resolve-url|autoprefixer|happypack.*)"
)


def find_config(files: Files, command: str, *, development: bool) -> str | None:
    if given := files.first(posixpath.normpath(flag(command, "config") or ".")):
        return given
    named = [p for p in files.paths if re.fullmatch(r"([\w-]+/)?webpack[\w.-]*\.c?js", p)]
    wanted = ("dev" if development else "prod|build\\.", r"webpack\.config\.c?js", "base|common")
    return next((path for word in wanted for path in named if re.search(word, path)), None)


def read_webpack(settings: BuildSettings, evaluator: Evaluator) -> None:
    exports = evaluator.default(evaluator.load(settings.config_file))
    env = {settings.mode: True, **settings.env}
    config = next(iter(as_list(evaluator.result(exports, env, {"mode": settings.mode}))), None)
    if not isinstance(config, dict):
        # The stock template's dev configuration resolves only after it has found a free port.
        made = evaluator.scopes[settings.config_file].names.values()
        config = [None, *(each for each in made if isinstance(each, dict) and "entry" in each)][-1]
    if not isinstance(config, dict):
        settings.not_understood("what this configuration exports")
        return
    settings.pages = _pages(config)
    read_config(settings, evaluator, config)
    read_dev_server(settings, dig(config, "devServer"))
    stock = evaluator.load("config/index.js") if "config/index.js" in evaluator.scopes else None
    assets, page = (dig(stock, "build", key) for key in ("assetsSubDirectory", "index"))
    settings.destination = Destination(dig(config, "output", "path"), assets, page)
    if dig(stock, "build"):  # The stock template copies static/ in its build script.
        folder = dig(stock, "build", "assetsSubDirectory")
        settings.static_files.setdefault("static", folder if isinstance(folder, str) else "static")
        server = {"port": dig(stock, "dev", "port"), "proxy": dig(stock, "dev", "proxyTable")}
        read_dev_server(settings, server)


def _pages(config: dict[str, Value]) -> list[HtmlPage]:
    entry = dig(config, "entry")
    chunks = entry if isinstance(entry, dict) else {"main": entry}
    plugins = [each for each in as_list(dig(config, "plugins")) if isinstance(each, Opaque)]
    given = [(each.args or [{}])[0] for each in plugins if each.origin == "html-webpack-plugin"]
    pages = []
    for options in [each for each in given if isinstance(each, dict)] or [{}]:
        names = as_list(dig(options, "chunks")) or [*chunks]
        entries = [each for name in chunks if name in names for each in entry_list(chunks[name])]
        filename = to_text(dig(options, "filename") or "") or "index.html"
        if filename.startswith("/"):
            filename = posixpath.relpath(filename, to_text(dig(config, "output", "path")) or "/")
        filename = filename.rpartition("../")[2]
        template = app_path(str(dig(options, "template") or "index.html").rpartition("!")[2])
        named = dig(options, "templateParameters")
        filename = filename if len(given) > 1 else "index.html"
        pages.append(
            HtmlPage(entries, template, filename, options, named if isinstance(named, dict) else {})
        )
    return pages


def entry_list(entry: Value) -> list[str]:
    given = [each for each in as_list(dig(entry, "import") or entry) if isinstance(each, str)]
    paths = [(each, app_path(each)) for each in given]
    return [
        f"/{path}" if path and each.startswith(("/", ".", "src/")) else each for each, path in paths
    ]


def read_config(settings: BuildSettings, evaluator: Evaluator, config: Value) -> None:
    if isinstance(name := dig(config, "name"), str):
        settings.name = name
    if isinstance(public_path := dig(config, "output", "publicPath"), str):
        settings.public_path = public_path
    read_resolve(settings, dig(config, "resolve"))
    _read_externals(settings, dig(config, "externals"))
    read_plugins(settings, evaluator, dig(config, "plugins"))
    for rule in as_list(dig(config, "module", "rules") or dig(config, "module", "loaders")):
        _read_rule(settings, evaluator, rule)
    _read_vue_loader(settings, evaluator, dig(config, "vue"))


def read_resolve(settings: BuildSettings, resolve: Value) -> None:
    aliases = dig(resolve, "alias") or {}
    pairs = aliases.items() if isinstance(aliases, dict) else []
    for name, value in [
        *pairs,
        *((dig(e, "find"), dig(e, "replacement")) for e in as_list(aliases) if not pairs),
    ]:
        if isinstance(name, Pattern) and re.fullmatch(r"\^?[\w@~/\\-]+\$?", name.source):
            name = name.source.lstrip("^").replace("\\", "")
        if not isinstance(name, str) or not isinstance(value, str):
            if name is not None:
                settings.not_understood(f"the alias {to_text(name) or ''}".strip(), value)
        elif name.removesuffix("$") == "vue":
            settings.has_template_compiler = "runtime" not in value
        elif value:
            path = app_path(value) or (value.strip("/") if settings.tool == "vite" else value)
            local = f"./{path}".rpartition("/node_modules/")[2]
            settings.aliases[name.rstrip("/")] = local if value.startswith(("/", ".")) else value
    extensions = [each for each in as_list(dig(resolve, "extensions")) if isinstance(each, str)]
    known = [each for each in extensions if each.startswith(".")] + settings.extensions
    settings.extensions = [*dict.fromkeys(known)]
    folders = map(app_path, as_list(dig(resolve, "modules") or dig(resolve, "root")))
    settings.module_folders += [each for each in folders if each and "node_modules" not in each]


def read_dev_server(settings: BuildSettings, server: Value) -> None:
    if (port := to_text(dig(server, "port")) or "").isdecimal():
        settings.port = int(port)
    proxy = dig(server, "proxy")
    if isinstance(proxy, list):
        proxy = {path: each for each in proxy for path in as_list(dig(each, "context"))}
    if isinstance(proxy, dict):
        settings.proxy |= proxy
    elif proxy is not None:
        settings.not_understood("a dev proxy that names no paths", server)
    for key in ("before", "after", "onBeforeSetupMiddleware", "setupMiddlewares"):
        if dig(server, key):
            settings.not_understood(f"the dev server's own middleware ({key})", server)


def _read_externals(settings: BuildSettings, externals: Value) -> None:
    for group in as_list(externals):
        for package, name in group.items() if isinstance(group, dict) else [("", group)]:
            name = dig(name, "root") or name
            if package and isinstance(name, str):
                settings.externals[package] = name.split()[-1].removeprefix("window.")
            else:
                settings.not_understood(f"the external {package}".strip(), group)


def _read_rule(settings: BuildSettings, evaluator: Evaluator, rule: Value) -> None:
    if not isinstance(rule, dict):
        return
    for inner in as_list(dig(rule, "oneOf")):
        _read_rule(settings, evaluator, inner)
    uses = as_list(dig(rule, "use") or dig(rule, "loaders") or rule)
    # ExtractTextPlugin.extract({use: [...]}) wraps the real list.
    wrapped = [dig((use.args or [None])[0], "use") for use in uses if isinstance(use, Opaque)]
    for use in [*uses, *(each for group in wrapped for each in as_list(group))]:
        chain = dig(use, "loader") or use
        for loader in chain.split("!") if isinstance(chain, str) else []:
            options = dig(use, "options") or dig(use, "query") or dig(rule, "options")
            _read_loader(settings, evaluator, loader.partition("?")[0], options, rule)


def _read_loader(
    settings: BuildSettings, evaluator: Evaluator, loader: str, options: Value, rule: Value
) -> None:
    name, test = loader.removesuffix("-loader"), dig(rule, "test")
    if name == "svg-sprite":
        folders = [app_path(each) for each in as_list(dig(rule, "include"))] or ["."]
        symbol_id = dig(options, "symbolId") or "[name]"
        if isinstance(symbol_id, str) and all(folders):
            settings.sprites += [Sprite(str(folder), symbol_id) for folder in folders]
        else:
            settings.not_understood("the SVG sprite's options", rule)
    elif name in ("sass-resources", "style-resources"):
        read_resources(settings, evaluator, dig(options, "resources") or dig(options, "patterns"))
    elif name in ("sass", "less", "stylus"):
        is_scss = name == "sass" and not dig(options, "indentedSyntax")
        read_preprocessor(settings, evaluator, "scss" if is_scss else name, options)
    elif name == "postcss":
        given = dig(options, "postcssOptions") or dig(options, "plugins")
        read_postcss(settings, evaluator, given)
    elif name == "px2rem":
        settings.postcss_plugins["postcss-px2rem"] = options or {}
    elif name == "vue":
        _read_vue_loader(settings, evaluator, options)
    elif name == "raw" and isinstance(test, Pattern):
        settings.raw_files.append(test)
    elif not _PLAIN_LOADERS.fullmatch(name):
        settings.not_understood(f"the loader {loader}", rule)


def _read_vue_loader(settings: BuildSettings, evaluator: Evaluator, options: Value) -> None:
    read_compiler_options(settings, options)
    read_compiler_options(settings, dig(options, "compilerOptions"))
    read_asset_attributes(settings, options)
    read_postcss(settings, evaluator, dig(options, "postcss"))
