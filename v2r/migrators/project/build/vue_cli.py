"""Reading Vue CLI's options."""

from v2r.migrators.project.build.settings import BuildSettings, Destination, HtmlPage
from v2r.migrators.project.build.styles import read_postcss, read_preprocessor, read_resources
from v2r.migrators.project.build.webpack import entry_list, read_config, read_dev_server
from v2r.migrators.project.build.webpack_chain import Chain
from v2r.migrators.project.evaluator import Evaluator, Opaque, Value, app_path, as_list, dig
from v2r.migrators.project.files import Files
from v2r.migrators.project.manifest import Manifest

_VUETIFY_PICTURES = "v-app-bar v-carousel-item v-img v-navigation-drawer v-parallax v-toolbar"
_VUETIFY_VARIABLES = [
    f"src/{folder}/variables.{kind}"
    for folder in ("sass", "scss", "styles")
    for kind in ("scss", "sass")
]


def read_vue_cli(settings: BuildSettings, evaluator: Evaluator, manifest: Manifest) -> None:
    files = evaluator.resolver.files
    options = manifest.data.get("vue", {})
    if settings.config_file != "package.json":
        options = evaluator.result(evaluator.default(evaluator.load(settings.config_file)))
    if not isinstance(options, dict):
        settings.not_understood("what this configuration exports")
    is_third = manifest.major("@vue/cli-service") == 3
    settings.compiler_options = (
        {"preserveWhitespace": False} if is_third else {"whitespace": "condense"}
    )
    settings.has_template_compiler = dig(options, "runtimeCompiler") is True
    settings.splits_packages = dig(options, "css", "extract") is not False
    settings.aliases["@"] = "./src"
    settings.static_files["public"] = ""
    for key in ("baseUrl", "publicPath"):
        if isinstance(public_path := dig(options, key), str):
            settings.public_path = public_path
        elif public_path is not None:
            settings.not_understood(key, public_path)
    places = (dig(options, key) for key in ("outputDir", "assetsDir", "indexPath"))
    settings.destination = Destination(*places)
    entry = files.first("src/main.ts", "src/main.js") or "src/main.js"
    settings.pages = _pages(dig(options, "pages")) or [HtmlPage([f"/{entry}"], "public/index.html")]
    for page in settings.pages:
        page.options.setdefault("title", manifest.data.get("name", "Webpack App"))
        page.template = files.first(page.template or "", "public/index.html")
    read_dev_server(settings, dig(options, "devServer"))
    _read_styles(settings, evaluator, options)
    if "vue-cli-plugin-vuetify" in manifest.dependencies:
        _read_vuetify_plugin(settings, files, manifest)
    chained = Chain(settings, evaluator).read(dig(options, "chainWebpack"))
    for config in [*chained, *_configured(settings, evaluator, dig(options, "configureWebpack"))]:
        read_config(settings, evaluator, config)
        _amend_entry(settings.pages[0], config)


def _pages(pages: Value) -> list[HtmlPage]:
    found = []
    for name, page in pages.items() if isinstance(pages, dict) else []:
        options = (page if isinstance(page, dict) else {"entry": page}) | {"chunk": name}
        template = app_path(dig(options, "template") or f"public/{name}.html")
        filename = app_path(dig(options, "filename")) or f"{name}.html"
        found.append(HtmlPage(entry_list(dig(options, "entry")), template, filename, options))
    return sorted(found, key=lambda page: page.filename != "index.html")


def _configured(settings: BuildSettings, evaluator: Evaluator, given: Value) -> list[Value]:
    """`configureWebpack` is an object to merge, or a function that changes or returns one."""
    config = {
        "entry": {"app": [*settings.pages[0].entries]},
        "plugins": [],
        "externals": {},
        "resolve": {"alias": {}, "extensions": [], "modules": []},
        "module": {"rules": []},
        **{key: Opaque(key) for key in ("optimization", "output", "performance")},
    }
    before = [*settings.pages[0].entries]
    returned = evaluator.result(given, config)
    if dig(config, "entry", "app") == before:
        del config["entry"]
    return [config] if returned is config else [config, returned]


def _amend_entry(page: HtmlPage, config: Value) -> None:
    entry = dig(config, "entry")
    added = entry_list(dig(entry, "app") or entry)
    kept = [] if dig(config, "replace") else [each for each in page.entries if each not in added]
    page.entries = added + kept


def _read_styles(settings: BuildSettings, evaluator: Evaluator, options: Value) -> None:
    loaders = dig(options, "css", "loaderOptions")
    for language in ("sass", "less", "stylus"):
        read_preprocessor(settings, evaluator, language, dig(loaders, language))
    read_preprocessor(settings, evaluator, "scss", dig(loaders, "scss") or dig(loaders, "sass"))
    read_postcss(settings, evaluator, dig(loaders, "postcss"))
    for plugin, key in (
        ("style-resources-loader", "patterns"),
        ("sass-resources-loader", "resources"),
    ):
        read_resources(settings, evaluator, as_list(dig(options, "pluginOptions", plugin, key)))


def _read_vuetify_plugin(settings: BuildSettings, files: Files, manifest: Manifest) -> None:
    if "vuetify-loader" in manifest.dependencies:
        settings.component_resolvers["Vuetify"] = None
    settings.asset_attributes |= {tag: ["src", "lazy-src"] for tag in _VUETIFY_PICTURES.split()}
    if variables := files.first(*_VUETIFY_VARIABLES):
        settings.add_resource(variables)
        settings.add_prelude("scss", '@import "vuetify/src/styles/styles.sass";')
        settings.add_prelude("sass", '@import "vuetify/src/styles/styles.sass"')
