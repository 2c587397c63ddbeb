"""What the original's bundler did, and what of that the React app keeps as it was.

Paths are relative to the app. A package's file is `node_modules/<package>/<file>`.
"""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict


class _Fact(BaseModel):
    model_config = ConfigDict(frozen=True)


class Page(_Fact):
    """An HTML page that html-webpack-plugin made."""

    filename: str
    template: str | None = None
    entries: list[str] = []
    options: dict[str, Any] = {}
    """Those that the template names."""
    variables: dict[str, Any] = {}
    """Likewise, of its `templateParameters`."""


class Preprocessor(_Fact):
    prelude: str = ""
    resources: list[str] = []
    """Patterns for the stylesheets that a loader put before each other one."""
    folders: list[str] = []
    options: dict[str, Any] = {}


class Stylesheet(_Fact):
    """A stylesheet or a `<style>` block, after the preprocessor, PostCSS and scoping."""

    file: str
    block: int | None = None
    component: str | None = None
    """The component whose `<style src>` names the file."""
    css: str
    includes: list[str] = []
    """The files that the preprocessor read."""


class Loaded(_Fact):
    """What loaders or plugins that v2r does not know made of a file."""

    file: str
    loaders: list[str]
    code: str
    is_component: bool = False
    """Whether the code is a `.vue` file's."""
    requests: list[tuple[str, str]] = []
    """Each importer, with its words."""


class Rewritten(_Fact):
    """A `.vue` file as vue-loader got it from loaders that v2r does not know."""

    loaders: list[str]
    code: str


class PackageScript(_Fact):
    """A package's script that is not plain strict code."""

    is_strict: bool = False
    needs_sloppy_mode: bool = False
    """Whether its text alone shows that it would fail as strict code."""
    provided: list[str] = []


class Package(_Fact):
    needs: list[str] = []
    """The packages and Node's modules that it imports."""
    files: dict[str, str] = {}
    """The file behind each request, where Vite might choose another."""
    scripts: dict[str, PackageScript] = {}


class BuildRecord(_Fact):
    format: Literal[1] = 1
    bundler: Literal["webpack", "vite"]
    public_path: str = ""
    pages: list[Page] = []
    aliases: dict[str, str] = {}
    extensions: list[str] = []
    module_folders: list[str] = []
    has_template_compiler: bool = False
    externals: dict[str, str] = {}
    constants: dict[str, str] = {}
    """The code that replaced each constant. Only those that some module names are here."""
    provided: dict[str, list[str]] = {}
    vue_options: dict[str, Any] | None = None
    preprocessors: dict[str, Preprocessor] = {}
    sprites: dict[str, str] = {}
    """The symbol's id for each file of an SVG sprite."""
    imports: dict[str, dict[str, str]] = {}
    """For each file of the app, the file that each of its requests meant."""
    loaded: list[Loaded] = []
    rewritten: dict[str, Rewritten] = {}
    generated: list[str] = []
    """The sources that the app's own scripts wrote."""
    copied: list[str] = []
    """The built files that plugins added."""
    packages: dict[str, Package] = {}
    package_imports: dict[str, list[str]] = {}
    """For each package, those that its own text imports. Loaders add imports too."""
    stylesheets: list[Stylesheet] = []
    bundles: list[list[int]] = []
    """Stylesheets that load together, by their places in `stylesheets`, in order."""
    loads: dict[str, list[int]] = {}
    """The bundles that come with each entry and each lazy module, in order."""

    @classmethod
    def read(cls, file: Path | None) -> Self | None:
        return cls.model_validate_json(file.read_bytes()) if file and file.is_file() else None


class BuiltStyles(_Fact):
    """The stylesheets of a React build."""

    css: dict[str, str]
    loads: dict[str, list[str]]
    """The stylesheets that come with each HTML page and each lazy module, in order."""
    packages: list[str]
    """Those of which the build read a file."""

    @staticmethod
    def beside(dist: Path) -> Path:
        return dist.with_name(f"{dist.name}-styles.json")


class Kept(_Fact):
    """What the React app takes from the original's build, because its translation was at fault."""

    stylesheets: tuple[str, ...] = ()
    """By path in the React app. Each is replaced by the CSS that the original made of it."""
    order: bool = False
    """Whether the stylesheets load by the original's list, and not by the order of imports."""
    packages: tuple[str, ...] = ()
    """Those that run as classic scripts."""
    stubs: tuple[str, ...] = ()
    """The packages that do not build even so."""

    def adding(self, field: Literal["stylesheets", "packages", "stubs"], *names: str) -> Self:
        return self.model_copy(update={field: tuple(sorted({*getattr(self, field), *names}))})
