"""Reading the options of Quasar's CLI, which builds with webpack."""

from v2r.migrators.project.build.settings import BuildSettings, Destination, HtmlPage
from v2r.migrators.project.build.webpack import read_config, read_dev_server
from v2r.migrators.project.evaluator import Evaluator, Value, as_list, dig
from v2r.migrators.project.files import Files
from v2r.migrators.project.manifest import Manifest

CONFIG = "quasar.conf.js"
_FOLDERS = ("components", "layouts", "pages", "assets", "boot")


def read_quasar(settings: BuildSettings, evaluator: Evaluator, manifest: Manifest) -> None:
    files, is_production = evaluator.resolver.files, settings.mode == "production"
    context = {"mode": {"spa": True}, "theme": {}, "dev": not is_production, "prod": is_production}
    options = evaluator.result(evaluator.default(evaluator.load(CONFIG)), context)
    if not isinstance(options, dict):
        settings.not_understood("what this configuration exports")
    build = dig(options, "build")
    mode = dig(build, "vueRouterMode") or "hash"
    path = dig(build, "publicPath") or ("/" if mode == "history" else "")
    settings.public_path = path if isinstance(path, str) else "/"
    router = {"VUE_ROUTER_MODE": mode, "VUE_ROUTER_BASE": dig(build, "vueRouterBase") or path}
    settings.env |= {name: value for name, value in router.items() if isinstance(value, str)}
    settings.aliases |= {"src": "./src", "app": "./."} | {e: f"./src/{e}" for e in _FOLDERS}
    settings.compiler_options = {"preserveWhitespace": False}
    settings.has_template_compiler = dig(build, "vueCompiler") is True
    settings.splits_packages = True
    settings.static_files |= {"public": "", "src/statics": "statics"}
    settings.destination = Destination(dig(build, "distDir") or "dist/spa")
    settings.component_resolvers["Quasar"] = None
    settings.moved_exports["quasar", "Quasar"] = "quasar/src/vue-plugin.js"
    settings.asset_attributes |= {"q-img": ["src", "placeholder-src"], "q-chat-message": ["avatar"]}
    settings.pages = [_page(options, files, manifest, context)]
    _read_variables(settings, files)
    read_dev_server(settings, dig(options, "devServer"))
    config: Value = {"plugins": [], "resolve": {"alias": {}}, "module": {"rules": []}}
    evaluator.result(dig(build, "extendWebpack"), config, {"isClient": True, "isServer": False})
    read_config(settings, evaluator, config)


def _page(options: Value, files: Files, manifest: Manifest, context: Value) -> HtmlPage:
    """The build writes the entry. Until then, the modules that it will import stand for it."""
    boot = (dig(each, "path") or each for each in as_list(dig(options, "boot")))
    entries = [*(f"boot/{each}" for each in boot if isinstance(each, str)), "/src/App.vue"]
    written = files.first(".quasar/client-entry.js")
    names = {"productName": "productName", "productDescription": "description"}
    given = dig(options, "htmlVariables")
    variables = {"ctx": context} | {key: manifest.data.get(e, "") for key, e in names.items()}
    variables |= given if isinstance(given, dict) else {}
    entries = [f"/{written}"] if written else [*entries, "/src/router/index"]
    return HtmlPage(entries, "src/index.template.html", options=variables, variables=variables)


def _read_variables(settings: BuildSettings, files: Files) -> None:
    """Each stylesheet can read the app's variables and Quasar's."""
    for language in ("styl", "sass", "scss"):
        kinds = ("styl",) if language == "styl" else (language, "sass", "scss")
        own = files.first(*(f"src/css/quasar.variables.{each}" for each in kinds))
        paths = [f"/{own}"] * bool(own) + [f"quasar/src/css/variables.{kinds[-2:][0]}"]
        for path in paths:
            settings.add_prelude(language, f'@import "{path}"' + ";" * (language == "scss"))
