"""vite.config.mjs, which says what the original's build configuration said."""

import re

from v2r.migrators.css.stylesheets import without_tildes
from v2r.migrators.js.names import identifier, quote
from v2r.migrators.js.syntax import text
from v2r.migrators.project.build import BuildSettings
from v2r.migrators.project.evaluator import Closure, Value, dig, is_data
from v2r.migrators.project.files import STYLES
from v2r.migrators.scaffold.app.built_ins import STAND_INS
from v2r.migrators.scaffold.app.draft import KEPT_FOLDER, RUNTIME_FOLDER, Draft
from v2r.migrators.scaffold.app.env_files import PUBLIC_PREFIXES
from v2r.migrators.scaffold.app.javascript import Code, call, literal
from v2r.migrators.scaffold.app.kept_styles import ORDER_FILE
from v2r.migrators.scaffold.app.package_ways import WAYS_FILE
from v2r.migrators.scaffold.app.packages import (
    bundled_externals,
    is_module_package,
    needs_vue,
)
from v2r.migrators.scaffold.app.postcss import has_postcss_config

_PREPROCESSORS = {"scss": "sass", "sass": "sass", "less": "less", "styl": "stylus"}
_EXTENSIONS = [".mjs", ".js", ".mts", ".ts", ".jsx", ".tsx", ".json", ".vue"]
_VALUED_FLAG = re.compile(
    r"""\[\s*(disabled|readonly|required|multiple|hidden|open)\s*=\s*["']?\1"""
)


def write_vite_config(draft: Draft) -> None:
    draft.files["vite.config.mjs"] = _Config(draft).text()


class _Config:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.project = draft.project
        self.settings = draft.project.build
        self.packages = {"@vitejs/plugin-react": "react"}
        self.helpers = draft.runtime_names["@v2r/build"]

    def text(self) -> str:
        project, settings = self.project, self.settings
        has_prefix = any(PUBLIC_PREFIXES[1] in code for code in self.draft.generated.values())
        has_prefix = has_prefix or settings.tool == "vue-cli" or bool(settings.exposed)
        config = {
            "base": _by_command(project.development.public_path, project.public_path, "/"),
            "plugins": self._plugins(),
            "resolve": self._resolve(),
            "envPrefix": [*PUBLIC_PREFIXES, *settings.exposed] if has_prefix else None,
            "define": self._defines(),
            "css": self._css(),
            "server": {"port": project.development.port, "proxy": _proxy(project.development)},
            "optimizeDeps": {"rolldownOptions": {"transform": self._injected()}},
            "build": self._build(),
            # Otherwise a default import of a CommonJS package is no longer what it was in Vite 7.
            "legacy": {"inconsistentCjsInterop": True} if is_module_package(project) else None,
            "test": self.draft.test_settings,
        }
        body = literal(config)
        if asked := [name for name in ("command", "mode") if f"{name} === " in body]:
            body = f"({{ {', '.join(asked)} }}) => ({body})"
        helpers = ", ".join(sorted(self.helpers))
        if len(helpers) > 55:
            helpers = "".join(f"\n  {name}," for name in sorted(self.helpers)) + "\n"
        else:
            helpers = f" {helpers} "
        lines = [
            "import { fileURLToPath } from 'node:url';",
            *(f"import {local} from {quote(name)};" for name, local in self.packages.items()),
            "import { defineConfig } from 'vite';",
            f"import {{{helpers}}} from './{RUNTIME_FOLDER}/build/index.ts';",
            "",
            "const here = (path) => fileURLToPath(new URL(path, import.meta.url));",
            "",
            f"export default defineConfig({body});",
        ]
        return "\n".join(lines) + "\n"

    def _helper(self, name: str, *arguments: Value) -> Code:
        self.helpers.add(name)
        return call(name, *arguments)

    def _package(self, name: str, *arguments: Value) -> Code:
        self.packages[name] = identifier(name.removeprefix("unplugin-").removesuffix("/vite"))
        self.draft.tools.add(name.removesuffix("/vite"))
        return call(self.packages[name], *arguments)

    def _plugins(self) -> list[Code]:
        draft, settings = self.draft, self.settings
        plugins = [self._helper("scopedStyles"), Code("react()"), self._helper("eagerRenderer")]
        if settings.tool in ("vue-cli", "webpack"):
            has_styles = draft.is_bridged or bool(draft.libraries)
            has_styles |= any(each.endswith(STYLES) for each in draft.specifiers)
            is_split = settings.splits_packages and has_styles and ORDER_FILE not in draft.files
            order = [{"packageStylesFirst": True}] if is_split else []
            plugins.append(self._helper("webpackHabits", *order))
        if server := draft.build and draft.build.server_page:
            page: dict[str, Value] = {"address": server.address and [*server.address]}
            page["development"] = {**server.for_development}
            plugins.append(self._helper("serverTemplate", page))
        sheets = self.project.record.stylesheets if self.project.record else []
        if any(_VALUED_FLAG.search(each.css) for each in sheets):
            plugins.append(self._helper("booleanAttributes"))
        if draft.has_require:
            plugins.append(self._helper("devRequire"))
        if any(re.search(r"\?script['\"]", code) for code in draft.generated.values()):
            plugins.append(self._helper("globalScripts"))
        if settings.sprites:
            sprites = {each.folder: each.symbol_id for each in settings.sprites}
            plugins.append(self._helper("svgSprite", sprites, *_sprite_options(draft)))
        bundled = bundled_externals(self.project)
        if externals := {k: v for k, v in settings.externals.items() if k not in bundled}:
            plugins.append(self._helper("cdnGlobals", externals))
        if draft.is_bridged:
            assets = [settings.asset_attributes] if settings.asset_attributes else []
            plugins.append(self._helper("vueFiles", settings.compiler_options, *assets))
            plugins.append(self._helper("listContexts"))
        return [*self._kept_files(), *plugins, *self._icons(), *self._order()]

    def _kept_files(self) -> list[Code]:
        kept = {path for path in self.draft.files if path.startswith(f"{KEPT_FOLDER}/")}
        plugins = [self._helper("keptFiles")] if kept - {WAYS_FILE, ORDER_FILE} else []
        return plugins + (
            [self._helper("packageWays", _here(WAYS_FILE))] if WAYS_FILE in kept else []
        )

    def _order(self) -> list[Code]:
        is_listed = ORDER_FILE in self.draft.files
        return [self._helper("stylesheetOrder", _here(ORDER_FILE))] if is_listed else []

    def _icons(self) -> list[Code]:
        draft, settings, plugins = self.draft, self.settings, []
        icon_sets = {each.split("/")[1] for each in draft.specifiers if each.startswith("~icons/")}
        if icon_sets:
            draft.tools |= {"@svgr/core", "@svgr/plugin-jsx"}
            has_all = "@iconify/json" in self.project.dependencies
            draft.tools |= {f"@iconify-json/{each}" for each in icon_sets if not has_all}
            draft.tools |= {"@iconify/json"} if has_all else set()
            options = settings.icon_options | {"compiler": "jsx", "jsx": "react"}
            plugins.append(self._package("unplugin-icons/vite", options))
        return plugins

    def _resolve(self) -> dict[str, Value]:
        aliases: dict[str, Value] = {}
        for name, value in self.draft.aliases.items():
            aliases[name.removesuffix("$")] = _here(value) if value.startswith(".") else value
        stand_ins = {name: STAND_INS[name][0] for name in self.draft.built_ins}
        aliases |= {name: package for name, package in stand_ins.items() if package != name}
        if not needs_vue(self.draft):
            return {"alias": aliases}
        # Libraries must share one copy of Vue, whether they import it or require it.
        build = "vue.esm.js" if self.settings.has_template_compiler else "vue.runtime.esm.js"
        listed = [{"find": name, "replacement": value} for name, value in aliases.items()]
        listed.append({"find": Code("/^vue$/"), "replacement": f"vue/dist/{build}"})
        return {"alias": listed, "extensions": _EXTENSIONS}

    def _defines(self) -> dict[str, Value]:
        return {
            name.replace("process.env.", "import.meta.env."): self._constant(name, code)
            for name, code in self.settings.defines.items()
            if name not in ("process.env.NODE_ENV", "process.env")
        }

    def _constant(self, name: str, code: str) -> str:
        """A value from the build with the mock data is never shipped."""
        project = self.project
        written = project.written.defines.get(name)
        built: str = code
        shipped = project.production.defines.get(name)
        is_computed = name in project.computed_constants
        if self.draft.has_mock_mode and shipped != code and (is_computed or shipped != written):
            others = quote(shipped or "undefined")
            built = Code(f"mode === {quote(self.draft.mode)} ? {quote(code)} : {others}")
        if (served := project.development.defines.get(name, written)) in (None, written):
            return built
        return Code(f"command === 'serve' ? {quote(served or '')} : {literal(built)}")

    def _css(self) -> dict[str, Value]:
        draft = self.draft
        options = {
            language: self._preprocessor(language)
            for language in _PREPROCESSORS
            if _is_used(language, draft)
        }
        draft.tools |= {_PREPROCESSORS[language] for language in options}
        has_values = any(".exports.module." in path for path in draft.files)
        plugins = [
            self._package(name, *([_postcss_options(given)] if given and is_data(given) else []))
            for name, given in self.settings.postcss_plugins.items()
        ]
        if draft.postcss_per_file:
            plugins.append(self._helper("perFilePostcss", _here(".")))
        if not plugins and not has_postcss_config(draft) and self.settings.tool == "vue-cli":
            plugins.append(self._package("autoprefixer"))
        # An inline setting also stops Vite from finding the Vue app's, in the folder above.
        is_inline = plugins or not has_postcss_config(draft)
        return {
            "postcss": {"plugins": plugins} if is_inline else None,
            "modules": {
                "globalModulePaths": [Code(r"/\.exports\.module\./")] if has_values else None
            },
            "preprocessorOptions": options,
        }

    def _preprocessor(self, language: str) -> dict[str, Value]:
        settings = self.settings
        prelude = without_tildes(settings.style_preludes.get(language, ""))
        folders = [_here(each) for each in settings.style_folders] or None
        options: dict[str, Value] = {"additionalData": prelude or None}
        if language in ("scss", "sass"):
            return options | {"loadPaths": folders, "quietDeps": True}
        if language == "less":
            is_old = (self.project.manifest.major("less") or 3) < 4
            old = {"math": "always", "javascriptEnabled": True} if is_old else {}
            return options | {"paths": folders} | old | settings.less_options
        return options | {"paths": folders}

    def _injected(self) -> dict[str, Value]:
        built_ins = self.draft.built_ins
        process = "process/browser" if built_ins else None
        buffer = ["buffer", "Buffer"] if "buffer" in built_ins else None
        return {"inject": {"process": process, "Buffer": buffer}}

    def _build(self) -> dict[str, Value]:
        pages = [_here(page.filename) for page in self.settings.pages]
        is_single = [page.filename for page in self.settings.pages] in ([], ["index.html"])
        # Webpack made one stylesheet for each page, where Vite would make one for all.
        is_whole = self.settings.has_one_stylesheet and (
            len(pages) < 2 or self.settings.tool == "vite"
        )
        return {
            # The default minifier rounds lengths, and rejects the hacks of older stylesheets.
            "cssMinify": "esbuild",
            "cssCodeSplit": False if is_whole else None,
            "rolldownOptions": {
                "input": None if is_single else pages,
                "transform": self._injected(),
            },
        }


def _is_used(language: str, draft: Draft) -> bool:
    """Packages bring stylesheets too, which is why the original's own preprocessors count."""
    endings = (".styl", ".stylus") if language == "styl" else (f".{language}",)
    loader = f"{_PREPROCESSORS[language]}-loader"
    in_packages = draft.is_bridged and loader in draft.project.dependencies
    names = [*draft.paths, *draft.specifiers, *(f".{each}" for each in draft.block_languages)]
    return in_packages or any(each.endswith(endings) for each in names)


def _sprite_options(draft: Draft) -> list[Value]:
    """Older releases of svg-sprite-loader showed their sheet to screen readers."""
    installed = draft.build.node_modules if draft.build else None
    loader = installed / "svg-sprite-loader/runtime/browser-sprite.build.js" if installed else None
    is_shown = loader and loader.is_file() and b"aria-hidden" not in loader.read_bytes()
    return [{"ariaHidden": False}] if is_shown else []


def _here(path: str) -> Code:
    return call("here", path.removeprefix("./") or ".")


def _by_command(served: str, built: str, default: str | None) -> str | None:
    if served == built:
        return None if built == default else built
    return Code(f"command === 'serve' ? {quote(served)} : {quote(built)}")


def _postcss_options(options: Value) -> Value:
    if not isinstance(options, dict):
        return options
    return {key.replace("browsers", "overrideBrowserslist"): each for key, each in options.items()}


def _proxy(settings: BuildSettings) -> dict[str, Value]:
    rules: dict[str, Value] = {}
    for path, rule in settings.proxy.items():
        target = dig(rule, "target") or rule
        if not isinstance(target, str) or not path.startswith(("/", "^")):
            continue
        kept = {key: dig(rule, key) for key in ("changeOrigin", "ws", "secure", "headers")}
        rewrites = dig(rule, "pathRewrite")
        steps = [
            f".replace({_regex(pattern)}, {quote(after)})"
            for pattern, after in (rewrites.items() if isinstance(rewrites, dict) else [])
            if isinstance(after, str)
        ]
        rewrite = (
            Code(f"(path) => path{''.join(steps)}") if steps else _source(dig(rule, "rewrite"))
        )
        options = {key: value for key, value in kept.items() if is_data(value)}
        rules[re.sub(r"/\*+$", "", path)] = {"target": target} | options | {"rewrite": rewrite}
    return rules


def _source(function: Value) -> Code | None:
    return Code(text(function.node)) if isinstance(function, Closure) else None


def _regex(pattern: str) -> str:
    return "/" + re.sub(r"\\?/", r"\\/", pattern) + "/"
