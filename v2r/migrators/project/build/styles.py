"""Options of style loaders, which every tool passes on in much the same form."""

from v2r.migrators.project.build.settings import BuildSettings
from v2r.migrators.project.evaluator import (
    Evaluator,
    Opaque,
    Value,
    app_path,
    as_list,
    dig,
    is_data,
)
from v2r.migrators.project.evaluator.node import ROOT

_LESS_OPTIONS = ("modifyVars", "globalVars", "math", "strictMath")


def read_preprocessor(
    settings: BuildSettings, evaluator: Evaluator, language: str, options: Value
) -> None:
    if not isinstance(options, dict):
        return
    language = "styl" if language == "stylus" else language
    options = options | (dig(options, f"{language}Options") or dig(options, "sassOptions") or {})
    for key in ("additionalData", "prependData", "data"):
        prelude = evaluator.result(dig(options, key), "", {"resourcePath": "", "rootContext": ROOT})
        if isinstance(prelude, str):
            settings.add_prelude(language, prelude.replace(ROOT, ""))
        elif prelude is not None:
            settings.not_understood(f"the {language} loader's {key}", prelude)
    for key in ("includePaths", "loadPaths", "paths"):
        settings.style_folders += filter(None, map(app_path, as_list(dig(options, key))))
    read_resources(settings, evaluator, dig(options, "import") or dig(options, "imports"))
    for key in _LESS_OPTIONS if language == "less" else ():
        value = dig(options, key)
        if not is_data(value):
            settings.not_understood(f"Less's {key}", value)
        elif value is not None:
            settings.less_options[key] = value


def read_resources(settings: BuildSettings, evaluator: Evaluator, patterns: Value) -> None:
    """Stylesheets that a loader puts before every other one."""
    for pattern in as_list(patterns):
        path = app_path(pattern.replace("~@/", "src/") if isinstance(pattern, str) else pattern)
        found = evaluator.resolver.glob([f"/{path}"], "") if path else {}
        if not found:
            settings.not_understood("a stylesheet to inject", pattern)
        for each in found.values():
            settings.add_resource(each)


def read_postcss(settings: BuildSettings, evaluator: Evaluator, plugins: Value) -> None:
    plugins = evaluator.result(plugins)
    plugins = evaluator.result(dig(plugins, "postcssOptions") or plugins)
    plugins = evaluator.result(dig(plugins, "plugins") or plugins)
    if isinstance(plugins, dict):
        plugins = [[name, options] for name, options in plugins.items()]
    for plugin in as_list(plugins):
        name, *args = (
            [plugin.origin, *(plugin.args or [])] if isinstance(plugin, Opaque) else as_list(plugin)
        )
        if isinstance(name, str) and name != "?":
            settings.postcss_plugins[name] = args[0] if args else {}
        else:
            settings.not_understood("a PostCSS plugin", plugin)
