"""`process.env` and webpack's other free variables."""

from tree_sitter import Node

from v2r.migrators.compiler.emit.module import Module
from v2r.migrators.js.syntax import field, text
from v2r.migrators.project import Project

OWN_NODE_ENV = "VITE_NODE_ENV"
"""What the app's code reads where its NODE_ENV is not the one that React must be built with."""


def has_own_node_env(project: Project) -> bool:
    return node_env(project.build.env, project.build.defines) != "production"


def node_env(env: dict[str, str], defines: dict[str, str]) -> str:
    return defines.get("process.env.NODE_ENV", env["NODE_ENV"]).strip("'\"")


def port_constant(node: Node, module: Module) -> str | None:
    if not (node.text or b"").startswith((b"module.", b"process.", b"import.")):
        return None
    project = module.project
    mode = (
        f"import.meta.env.{OWN_NODE_ENV}" if has_own_node_env(project) else "process.env.NODE_ENV"
    )
    if node.text == b"module.hot":
        return "import.meta.hot"
    if node.text == b"process.env":
        is_read_by_key = node.parent is not None and field(node.parent, "object") == node
        return (
            "import.meta.env" if is_read_by_key else f"({{ ...import.meta.env, NODE_ENV: {mode} }})"
        )
    if node.text == b"process.env.NODE_ENV":
        return mode
    if node.text in (b"import.meta.env.DEV", b"import.meta.env.PROD") and has_own_node_env(project):
        return f"({mode} {'!==' if text(node).endswith('DEV') else '==='} 'production')"
    # Vue CLI gave a relative public path as the empty string.
    is_relative = project.build.tool == "vue-cli" and project.public_path == "./"
    return "''" if is_relative and text(node) == "process.env.BASE_URL" else None
