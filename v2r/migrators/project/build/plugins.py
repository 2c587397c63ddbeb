"""Bundler plugins: those we carry over, those that do not change the page, and the rest."""

import json
import posixpath
import re

from v2r.migrators.project.build.settings import AutoImport, BuildSettings, Sprite
from v2r.migrators.project.evaluator import (
    Evaluator,
    Opaque,
    Value,
    app_path,
    as_list,
    dig,
    is_data,
)

_HARMLESS = re.compile(
    r"uglify|terser|minimiz|optimiz|extract|compress|analyz|visualiz|clean|friendly|progress|"
    r"hashed|named|hot|noemit|noerrors|vue-loader|vue2|script-ext|preload|hard-source|banner|"
    r"happypack|lint|case-sensitive|fork-ts|webpackbar|ignore|contextreplacement|imagemin|legacy|"
    r"filemanager|zip|sentry|notifier|speed-measure|dashboard|manifest|sourcemap|inspect|checker|"
    r"script-setup|lodash-webpack|moment-locales|vuetify-loader|html-webpack|dllref",
    re.IGNORECASE,
)
_PRESETS = {
    "vue": """computed customRef defineAsyncComponent defineComponent effectScope getCurrentInstance
        getCurrentScope h inject isProxy isReactive isReadonly isRef markRaw nextTick onActivated
        onBeforeMount onBeforeUnmount onBeforeUpdate onDeactivated onErrorCaptured onMounted
        onScopeDispose onUnmounted onUpdated provide reactive readonly ref shallowReactive
        shallowReadonly shallowRef toRaw toRef toRefs triggerRef unref useAttrs useCssModule
        useSlots watch watchEffect watchPostEffect watchSyncEffect""",
    "vue-router/composables": "onBeforeRouteLeave onBeforeRouteUpdate useLink useRoute useRouter",
    "vuex": "mapActions mapGetters mapMutations mapState createNamespacedHelpers",
    "pinia": "createPinia defineStore storeToRefs mapStores",
}
_DECLARED = re.compile(r"const (\w+): typeof import\('([^']+)'\)\['(\w+)'\]")


def read_plugins(settings: BuildSettings, evaluator: Evaluator, plugins: Value) -> None:
    for plugin in as_list(plugins):
        if isinstance(plugin, list):
            read_plugins(settings, evaluator, plugin)
        elif isinstance(plugin, Opaque):
            _read_plugin(settings, evaluator, plugin)
        elif plugin and isinstance(plugin, dict):
            settings.not_understood(f"the plugin {dig(plugin, 'name') or 'written here'}", plugin)


def _read_plugin(settings: BuildSettings, evaluator: Evaluator, plugin: Opaque) -> None:
    name, options = plugin.path, (plugin.args or [None])[0]
    if "DefinePlugin" in name:
        read_defines(settings, options, plugin)
    elif "ProvidePlugin" in name and isinstance(options, dict):
        for local, (specifier, *member) in ((k, as_list(v)) for k, v in options.items() if v):
            path = app_path(specifier) if str(specifier).startswith(("/", ".")) else None
            settings.provided[local] = AutoImport(f"/{path}" if path else specifier, *member[:1])
    elif "copy-webpack-plugin" in name:
        for pattern in as_list(dig(options, "patterns") or options):
            _read_copy(settings, evaluator, pattern, plugin)
    elif re.search(r"(unplugin-vue|vite-plugin)-components", name):
        folders = as_list(dig(options, "dirs") or "src/components")
        settings.component_folders += filter(None, map(app_path, folders))
        for each in as_list(dig(options, "resolvers") or dig(options, "customComponentResolvers")):
            if isinstance(each, Opaque) and re.search(
                "icons|Vuetify|Element|Vant|ViewUi", each.path
            ):
                settings.component_resolvers[each.path] = (each.args or [None])[0]
            else:
                settings.not_understood("a component resolver", plugin)
    elif "unplugin-auto-import" in name:
        _read_auto_imports(settings, evaluator, options, plugin)
    elif "vite-plugin-svg-icons" in name:
        symbol_id = dig(options, "symbolId") or "icon-[dir]-[name]"
        icon_folders = map(app_path, as_list(dig(options, "iconDirs")))
        settings.sprites += [Sprite(folder, symbol_id) for folder in icon_folders if folder]
    elif "extract-text" in name:
        settings.has_one_stylesheet = any(dig(each, "allChunks") for each in plugin.args or [])
    elif "unplugin-icons" in name:
        keys = ("scale", "defaultStyle", "defaultClass")
        settings.icon_options = {key: dig(options, key) for key in keys}
    elif "vue2" in name:
        given = dig(options, "template") or dig(options, "vueTemplateOptions")
        read_compiler_options(settings, dig(given, "compilerOptions"))
        read_asset_attributes(settings, given)
    elif "vuetify-loader" in name:
        settings.component_resolvers["Vuetify"] = None
    elif not _HARMLESS.search(name):
        settings.not_understood(f"the plugin {name}", plugin)


def read_compiler_options(settings: BuildSettings, options: Value) -> None:
    for key in ("whitespace", "preserveWhitespace", "comments", "delimiters"):
        if (value := dig(options, key)) is not None and is_data(value):
            settings.compiler_options[key] = value


def read_asset_attributes(settings: BuildSettings, options: Value) -> None:
    tags = dig(options, "transformAssetUrls") or dig(options, "transformToRequire")
    for tag, names in tags.items() if isinstance(tags, dict) else []:
        settings.asset_attributes[tag] = [name for name in as_list(names) if isinstance(name, str)]


def read_defines(settings: BuildSettings, value: Value, where: Value, name: str = "") -> None:
    if isinstance(value, dict):
        for key, each in value.items():
            read_defines(settings, each, where, f"{name}.{key}" if name else key)
    elif name and is_data(value):
        settings.defines[name] = value if isinstance(value, str) else json.dumps(value)
    elif value is not None:
        settings.not_understood(f"the constant {name}".strip(), where)
        settings.defines |= {name: "undefined"} if name else {}


def _read_copy(settings: BuildSettings, evaluator: Evaluator, pattern: Value, at: Opaque) -> None:
    source = app_path(dig(pattern, "from") or pattern)
    target = dig(pattern, "to") or ""
    files = evaluator.resolver.files
    if source is None or not isinstance(target, str) or "*" in source or "node_modules" in source:
        settings.not_understood("files to copy", at)
        return
    if target.startswith("/"):  # A full path starts with the output folder.
        target = (app_path(target) or "").partition("/")[2]
    if source in files and not posixpath.splitext(target)[1]:
        target = posixpath.join(target, posixpath.basename(source))
    settings.static_files[source] = target


def _read_auto_imports(
    settings: BuildSettings, evaluator: Evaluator, options: Value, at: Opaque
) -> None:
    files = evaluator.resolver.files
    given = app_path(dig(options, "dts")) or ""
    declarations = files.first(given, "auto-imports.d.ts", "src/auto-imports.d.ts")
    if declarations:  # The plugin's own list of every name that it provides.
        for local, specifier, name in _DECLARED.findall(files.read(declarations)):
            path = evaluator.resolver.locate(specifier, declarations)
            settings.provided[local] = AutoImport(f"/{path}" if path else specifier, name)
        return
    for entry in as_list(dig(options, "imports")):
        if isinstance(entry, str) and entry in _PRESETS:
            entry = {entry: _PRESETS[entry].split()}
        if not isinstance(entry, dict) or not is_data(entry):
            settings.not_understood(f"the automatic imports from {entry}", at)
            continue
        for specifier, names in entry.items():
            for each in map(as_list, as_list(names)):
                settings.provided[each[-1]] = AutoImport(specifier, each[0])
    if dig(options, "dirs"):
        settings.not_understood("the automatic imports from folders", at)
