"""What package.json and the lockfile say."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from v2r.environments.npm.locked_versions import parse_lockfile
from v2r.migrators.js import syntax
from v2r.migrators.project.files import Files
from v2r.specs.errors import V2RError

_KINDS = ("peerDependencies", "optionalDependencies", "devDependencies", "dependencies")
_VUE_IN_NAME = re.compile(r"(^|[@/-])(vue|v-)|vue\d?($|[-/.])")
REPLACED_PACKAGES = frozenset(
    {"vue", "vuex", "vue-router", "vue-i18n", "vue-class-component", "vue-property-decorator"}
    | {"vuex-module-decorators", "vuex-class", "@vue/composition-api"}
)
"""Those whose work the runtime takes over."""
_VUE_LIBRARIES = frozenset(
    {
        *("@ckeditor/ckeditor5-vue2", "@smallwei/avue", "@nutui/nutui", "@riophae/vue-treeselect"),
        *("at-ui", "buefy", "cube-ui", "element-ui", "heyui", "iview", "keen-ui", "mand-mobile"),
        *("mavon-editor", "mint-ui", "muse-ui", "pinia", "quasar", "tiptap", "vant", "vux"),
        *("vee-validate", "view-design", "vxe-table", "@jiaminghi/data-view", "@vant/weapp"),
    }
)


@dataclass(frozen=True)
class Manifest:
    data: dict[str, Any] = field(default_factory=dict)
    locked: dict[str, str] = field(default_factory=dict)
    """The installed version of each package, direct or not, where a lockfile gives it."""
    needs_vue: frozenset[str] = frozenset()
    """The packages that the lockfile shows to depend on Vue."""
    lines: dict[str, int] = field(default_factory=dict)
    """The line of package.json on which each package is asked for."""

    def line_of(self, package: str | None) -> int:
        """The first line for a package that only other packages ask for."""
        return self.lines.get(package or "", 1)

    def section(self, name: str) -> dict[str, str]:
        held = self.data.get(name)
        return {key: str(value) for key, value in held.items()} if isinstance(held, dict) else {}

    @property
    def dependencies(self) -> dict[str, str]:
        return {name: wanted for kind in _KINDS for name, wanted in self.section(kind).items()}

    def major(self, package: str) -> int | None:
        found = re.search(r"\d+", self.locked.get(package) or self.dependencies.get(package, ""))
        return int(found[0]) if found else None

    def is_vue_library(self, package: str) -> bool:
        known = package in _VUE_LIBRARIES or package in self.needs_vue
        return package != "vue" and (known or bool(_VUE_IN_NAME.search(package)))

    def imports_vue(self, package: str) -> bool:
        """Whether it is known to fail without Vue. Many plugins only use the Vue they are given."""
        return package in _VUE_LIBRARIES or package.startswith(("@vueuse/", "vuetify"))


def read_manifest(files: Files) -> Manifest:
    if "package.json" not in files:
        return Manifest()
    data = _json(files, "package.json")
    name = files.first("package-lock.json", "npm-shrinkwrap.json", "yarn.lock", "pnpm-lock.yaml")
    text = _text(files, name) if name else ""
    wanted, lines = Manifest(data).dependencies, _lines(_text(files, "package.json"))
    # A corrupt one is set aside for the install too.
    if not (name and (lockfile := parse_lockfile(name, text, wanted))):
        return Manifest(data, lines=lines)
    packages = [each for each in lockfile.packages if each.is_direct or each.name not in wanted]
    return Manifest(
        data,
        {each.name: each.version for each in sorted(packages, key=lambda each: each.is_direct)},
        frozenset(each.name for each in packages if "vue" in each.needs),
        lines,
    )


def _lines(text: str) -> dict[str, int]:
    objects = (e for e in syntax.walk(syntax.parse(f"({text})", "js")) if e.type == "object")
    sections = syntax.members(next(objects, None))
    asked = (each for kind in _KINDS for each in syntax.members(sections.get(kind)).items())
    return {name: syntax.line(value) for name, value in asked}


def require_vue_2(manifest: Manifest, files: Files) -> None:
    names = manifest.dependencies
    if not manifest.data:
        apps = [
            path.removesuffix("/package.json") for path in files.paths if "/package.json" in path
        ]
        cure = f"Name the app's folder, such as {files.root / apps[0]}." if apps else ""
        raise V2RError(
            f"No Vue app in {files.root}: it has no package.json.",
            cure or "Name the folder that holds the Vue app's package.json.",
        )
    if names.keys() & {"nuxt", "nuxt-edge", "nuxt3", "@nuxt/bridge"}:
        raise V2RError(
            "This is a Nuxt app, and v2r migrates only Vue 2 apps that render in the browser.",
            "`v2r convert` can still translate its components one by one.",
        )
    if manifest.major("vue") not in (2, None):
        raise V2RError(
            f"This is a Vue {manifest.major('vue')} app "
            f"(package.json asks for vue {names.get('vue') or manifest.locked['vue']}).",
            "v2r migrates Vue 2 apps only.",
        )
    # Vue may come with a framework, such as Quasar's CLI.
    has_components = any(path.startswith("src/") and path.endswith(".vue") for path in files.paths)
    if not (names.keys() & {"vue", "vue-template-compiler"} or has_components):
        raise V2RError(
            f"No Vue app in {files.root}: its package.json does not depend on vue.",
            "Name the folder that holds the Vue app's package.json.",
        )


def _text(files: Files, path: str) -> str:
    return (files.root / path).read_text(encoding="utf-8-sig", errors="replace")


def _json(files: Files, path: str) -> dict[str, Any]:
    try:
        data = json.loads(_text(files, path))
    except json.JSONDecodeError as error:
        cause = f"{path}:{error.lineno}: not valid JSON ({error.msg})."
        raise V2RError(cause, "Mend the file and commit it.") from error
    if not isinstance(data, dict):
        raise V2RError(f"{path} does not hold a JSON object.", "Mend the file and commit it.")
    return data
