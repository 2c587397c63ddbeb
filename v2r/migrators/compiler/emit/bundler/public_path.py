"""`__webpack_public_path__`, the address under which the build's files are served."""

from tree_sitter import Node

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js.scopes import binding_of
from v2r.migrators.js.syntax import Edit, ancestors, field

_NAME = b"__webpack_public_path__"


def port_read(node: Node, module: Module) -> str | None:
    if not _is_webpacks(node, module):
        return None
    # Vue CLI gave a relative public path as the empty string.
    is_relative = module.project.build.tool == "vue-cli" and module.project.public_path == "./"
    return "''" if is_relative else "import.meta.env.BASE_URL"


def port_assignment(node: Node, module: Module) -> Edit | None:
    """Vite fixes the address as it builds. The value is still worked out."""
    target, value = field(node, "left"), field(node, "right")
    if not (target and value and _is_webpacks(target, module)):
        return None
    module.report("public-path-set", module.source.line(node))
    is_statement = node.parent is not None and node.parent.type == "expression_statement"
    # A line that began with a bracket would continue the one above.
    return ["void (" if is_statement else "(", value, ")"]


def _is_webpacks(node: Node, module: Module) -> bool:
    if node.type != "identifier" or node.text != _NAME or module.project.build.tool == "vite":
        return False
    binding = binding_of(node)
    return not _is_declared(node) and (binding is None or _is_declared(binding))


def _is_declared(name: Node) -> bool:
    """TypeScript knows the variable only from a `declare`."""
    return any(each.type == "ambient_declaration" for each in ancestors(name))
