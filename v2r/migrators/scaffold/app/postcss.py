"""The app's PostCSS, Tailwind and Browserslist settings, which Vite finds by their file names."""

import json
import re

from v2r.migrators.project.build import read_loose_json
from v2r.migrators.project.evaluator import Closure, Opaque, Value, as_list, dig
from v2r.migrators.project.files import SCRIPTS
from v2r.migrators.project.resolver import package_name
from v2r.migrators.scaffold.app.draft import Draft

_CONFIG = re.compile(r"(postcss\.config|\.postcssrc)(\.(json|[cm]?[jt]s))?")
_TAILWIND = re.compile(r"tailwind(\.config)?\.[cm]?[jt]s")


def copy_postcss(draft: Draft) -> None:
    project = draft.project
    evaluator = project.evaluator()
    path = next(filter(_CONFIG.fullmatch, project.files.paths), None)
    config = project.manifest.data.get("postcss")
    if path and path.endswith(SCRIPTS):
        config = evaluator.default(evaluator.load(path))
        draft.postcss_per_file = isinstance(config, Closure)
        config = evaluator.result(config, {"file": Opaque(), "env": "production"})
    elif path:
        config = read_loose_json(evaluator, path)
    elif config:
        draft.files[".postcssrc.json"] = json.dumps(config, indent=2) + "\n"
    draft.tools |= {name for each in _plugin_names(config) if (name := package_name(each))}
    for each in filter(None, [path, *filter(_TAILWIND.fullmatch, project.files.paths)]):
        _copy_config(each, draft)
    if browsers := project.files.first(".browserslistrc"):
        draft.files[browsers] = project.root / browsers


def has_postcss_config(draft: Draft) -> bool:
    return any(map(_CONFIG.fullmatch, draft.files))


def _plugin_names(config: Value) -> list[str]:
    plugins = dig(config, "plugins")
    if isinstance(plugins, dict):
        return [name for name, options in plugins.items() if options is not False]
    return [each.origin for each in as_list(plugins) if isinstance(each, Opaque)]


def _copy_config(path: str, draft: Draft) -> None:
    project = draft.project
    for each in project.reach([path]):
        draft.files.setdefault(each, project.root / each)
        specifiers = (found.specifier for found in project.imports(each) if not found.target)
        draft.tools |= {*filter(None, map(package_name, specifiers))} & {*project.dependencies}
    text = project.read(path)
    # Tailwind looks for class names in the components, which have new extensions.
    text = re.sub(r"\*\.vue\b", "*.{jsx,tsx}", text)
    text = re.sub(r"\*\.\{([\w, ]*\bvue\b[\w, ]*)\}", _with_jsx, text)
    text = text.replace("./public/index.html", "./index.html")
    is_es_module = path.endswith(".js") and re.search(r"(?m)^export default", text)
    del draft.files[path]
    draft.files[path.removesuffix(".js") + ".mjs" if is_es_module else path] = text


def _with_jsx(glob: re.Match[str]) -> str:
    kinds = [each for each in re.findall(r"\w+", glob[1]) if each != "vue"]
    return f"*.{{{','.join(dict.fromkeys([*kinds, 'jsx', 'tsx']))}}}"
