"""Code that needs no translation, only its requests said to Vite: tests, and what stays Vue."""

from collections.abc import Callable
from dataclasses import dataclass

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import App
from v2r.migrators.compiler.emit import bundler
from v2r.migrators.compiler.emit.bundler import commonjs
from v2r.migrators.compiler.emit.layout import assemble
from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.compiler.parse.scripts import Placement, as_built
from v2r.migrators.compiler.parse.source import Source
from v2r.migrators.js import lines, syntax
from v2r.migrators.project import Project
from v2r.migrators.project.files import language
from v2r.migrators.project.layout import output_path
from v2r.specs.translation import Diagnostic

OwnRule = Callable[[Node, Module, syntax.Rule], syntax.Edit | None]


@dataclass(frozen=True)
class Ported:
    code: str
    diagnostics: list[Diagnostic]


def port_module(
    code: str,
    path: str,
    project: Project,
    *,
    lang: str = "",
    is_commonjs: bool = False,
    first: OwnRule = lambda *_: None,
) -> Ported:
    """`first` is asked about each node before the bundler's rules are."""
    lang, placement = lang or language(output_path(path, project)), Placement()
    root = as_built(syntax.parse(code, lang), lang, path, project, placement)
    module = Module(Source(path, root, lang, placement), App(project, {}, frozenset()))
    module.is_commonjs = is_commonjs or commonjs.is_commonjs(path, project)

    def rule(node: Node) -> syntax.Edit | None:
        edit = first(node, module, rule)
        return bundler.port(node, module) if edit is None else edit

    codes = {each: syntax.rewrite(each, rule) for each in root.named_children}
    return Ported(lines.unmarked(assemble(module, codes)), module.diagnostics)


def as_es_module(code: str, path: str, project: Project) -> str:
    """For a package's CommonJS module, whose requests stay as they are."""
    root = syntax.parse(code)
    module = Module(Source(path, root), App(project, {}, frozenset()), is_commonjs=True)

    def rule(node: Node) -> syntax.Edit | None:
        if node.type == "this":
            return commonjs.port_this(node, module)
        return commonjs.port_export(node, module) if node.type == "expression_statement" else None

    codes = {each: syntax.rewrite(each, rule) for each in root.named_children}
    return lines.unmarked(assemble(module, codes))
