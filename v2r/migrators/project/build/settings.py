"""What the original build does to the source, whichever tool it uses."""

from dataclasses import dataclass, field
from typing import Literal

from v2r.migrators.diagnostics import diagnostic
from v2r.migrators.project.evaluator import Pattern, Value
from v2r.migrators.project.resolver import EXTENSIONS
from v2r.specs.translation import Diagnostic

Tool = Literal["vue-cli", "webpack", "vite", "none"]


@dataclass(frozen=True)
class AutoImport:
    """An import that the build adds to any module that needs it."""

    specifier: str
    name: str = "default"

    def statement(self, local: str) -> str:
        if self.name in ("default", "*"):
            clause = local if self.name == "default" else f"* as {local}"
        else:
            clause = f"{{ {local} }}" if local == self.name else f"{{ {self.name} as {local} }}"
        return f"import {clause} from {self.specifier!r}"


@dataclass
class HtmlPage:
    entries: list[str]
    """Specifiers as seen from the app's root. The last one starts the app."""
    template: str | None = None
    filename: str = "index.html"
    options: dict[str, Value] = field(default_factory=dict)
    """What the template reads as `htmlWebpackPlugin.options`."""
    variables: dict[str, Value] = field(default_factory=dict)
    """What it reads by name."""


@dataclass(frozen=True)
class Sprite:
    folder: str
    symbol_id: str


@dataclass(frozen=True)
class Destination:
    """Where the build writes, as the configuration gives it. None is the tool's default."""

    folder: Value = None
    assets: Value = None
    page: Value = None
    is_emptied: Value = None


@dataclass
class BuildSettings:
    tool: Tool = "none"
    config_file: str = "package.json"
    mode: str = "production"
    env: dict[str, str] = field(default_factory=dict)
    """The environment in which the build runs."""
    name: str | None = None
    pages: list[HtmlPage] = field(default_factory=list)
    public_path: str = "/"
    destination: Destination = field(default_factory=Destination)
    aliases: dict[str, str] = field(default_factory=dict)
    extensions: list[str] = field(default_factory=lambda: [*EXTENSIONS])
    module_folders: list[str] = field(default_factory=list)
    compiler_options: dict[str, Value] = field(default_factory=dict)
    """The options of Vue's template compiler."""
    asset_attributes: dict[str, list[str]] = field(default_factory=dict)
    """By tag, the attributes beyond HTML's own whose relative addresses are bundled."""
    has_template_compiler: bool = False
    """Whether `vue` is the build that compiles templates in the browser."""
    splits_packages: bool = False
    """Whether packages have a bundle of their own, whose stylesheet loads before the app's."""
    has_one_stylesheet: bool = False
    """Whether the styles of lazy pages load at the start too."""
    static_files: dict[str, str] = field(default_factory=dict)
    """Files and folders copied as they are, with their places in the built site."""
    defines: dict[str, str] = field(default_factory=dict)
    """The code that replaces each constant."""
    provided: dict[str, AutoImport] = field(default_factory=dict)
    """The names that scripts use without importing them."""
    component_folders: list[str] = field(default_factory=list)
    """The folders whose components templates use without importing them."""
    component_resolvers: dict[str, Value] = field(default_factory=dict)
    """The same for libraries, with each resolver's options."""
    icon_options: dict[str, Value] = field(default_factory=dict)
    """The options of unplugin-icons."""
    externals: dict[str, str] = field(default_factory=dict)
    """The global variable that stands for each package."""
    style_preludes: dict[str, str] = field(default_factory=dict)
    """The text put before each stylesheet, by language."""
    style_folders: list[str] = field(default_factory=list)
    less_options: dict[str, Value] = field(default_factory=dict)
    style_imports: list[dict[str, Value]] = field(default_factory=list)
    """The options of babel-plugin-import and its kin, one entry per library."""
    moved_exports: dict[tuple[str, str], str] = field(default_factory=dict)
    """For a name that a package does not export, the module whose default the build gave for it."""
    postcss_plugins: dict[str, Value] = field(default_factory=dict)
    """Plugins set in the bundler's configuration rather than in PostCSS's own."""
    sprites: list[Sprite] = field(default_factory=list)
    raw_files: list[Pattern] = field(default_factory=list)
    """The files that an import reads as text."""
    proxy: dict[str, Value] = field(default_factory=dict)
    port: int | None = None
    exposed: list[str] = field(default_factory=list)
    """The variables of `.env` files that scripts can read though they have no public prefix."""
    built_files: list[str] = field(default_factory=list)
    """The files of the built site that are taken from there, since their sources are not known."""
    unread: dict[Diagnostic, str] = field(default_factory=dict)
    """Each setting that v2r does not understand, by its diagnostic."""

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return [*self.unread]

    def not_understood(self, what: str, where: Value = None) -> None:
        """`where` is any evaluated value that knows its file and line."""
        file = getattr(where, "file", "") or self.config_file
        found = diagnostic("build-setting", file, getattr(where, "line", 1), setting=what)
        self.unread[found] = what

    def add_prelude(self, language: str, text: str) -> None:
        before = self.style_preludes.get(language, "")
        lines = [line.strip() for line in text.strip().splitlines()]
        self.style_preludes[language] = before + "\n".join(lines) + "\n"

    def add_resource(self, path: str) -> None:
        """Puts a stylesheet of the app before each other one in its language."""
        language = path.rpartition(".")[2].replace("stylus", "styl")
        languages = ("scss", "sass") if language in ("scss", "sass") else (language,)
        for each in languages:
            self.add_prelude(each, f'@import "/{path}"' + (";" if each in ("scss", "less") else ""))
