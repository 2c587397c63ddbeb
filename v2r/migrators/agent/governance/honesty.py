"""Ways to get past the gates without repairing anything.

The browser compares only what was exercised, and a file's error lapses with its TODO. So a repair
may add nothing that fakes or silences, and may drop nothing that the Vue source does.
"""

import re
from collections.abc import Iterator

from v2r.migrators.agent.governance.masking import MASK
from v2r.migrators.agent.workspace import REACT, BothApps, Workspace
from v2r.migrators.js import syntax
from v2r.migrators.project.blocks import split_blocks
from v2r.migrators.project.files import SCRIPTS, language

_TODO = "TODO(v2r)"
_PICTURES = "img|image|canvas|iframe|object|embed|video|svg"
# A repair may have as many of each as the file or its Vue source had.
_TRICKS = {
    "switches a check off": r"eslint-disable|/\*\s*eslint\s|@ts-(?:nocheck|ignore|expect-error)",
    "adds a picture or a frame": rf"<(?:{_PICTURES})\b|\(\s*['\"`](?:{_PICTURES})['\"`]|\burl\(",
    "embeds encoded data": r"\bdata:\w+/|[A-Za-z0-9+/]{200}",
    "adds raw HTML": r"v-html|dangerouslySetInnerHTML|\b(?:inner|outer|insertAdjacent)HTML\b",
    "looks for the verifier": r"\b__v2r|webdriver|[Pp]laywright|Headless",
    "silences errors": r"console\.\w+\s*=(?!=)|\.onerror\s*=|unhandledrejection|\breportError\s*=",
    "runs text as code": r"\beval\s*\(|\bFunction\s*\(",
    "reads files while building": r"\?(?:raw|inline|url)\b|import\.meta\.glob|require\.context",
    "holds a masked value": re.escape(MASK),
}
_VARIABLE = re.compile(r"\b(?:import\s*\.\s*meta|process)\s*\.\s*env\b(?:\.(\w+))?")
_STILL_VUE = re.compile(r"""\bkeptAsVue\b|\.vue['"`]|['"`]vue(?:/[^'"`]*)?['"`]""")
_BRIDGED = re.compile(r"\bfromVue\b(?!\s*[,}])\s*\(?\s*([\w$]*)")
_INTERNALS = re.compile(r"\.\s*(__patch__|_(?:vnode|render|update|staticTrees|\w*[wW]atchers?))\b")
_LISTENER = re.compile(r"""(?:@|v-on:)([\w:-]+)[\w.-]*=\s*["']\s*(?:([\w$]+)\s*[("'])?""")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_NO_TEXT = re.compile(r"""\{\{.*?}}|<(?:[^>"']|"[^"]*"|'[^']*')*>|&#?\w+;""", re.DOTALL)
_SPELLINGS = {
    "dblclick": "doubleclick",
    "input": "change",
    "focusin": "focus",
    "focusout": "blur",
    "vmodel": "change|oninput|bind",
}


def trick_in(app: BothApps, path: str, text: str) -> str | None:
    """What is wrong with `text` as the new content of a React file, if anything."""
    before = (app.text(path), app.text(app.origin(path)))
    for trick, pattern in _TRICKS.items():
        if len(re.findall(pattern, text)) > max(len(re.findall(pattern, each)) for each in before):
            return trick
    if set(_VARIABLE.findall(text)) - set(_VARIABLE.findall("\n".join(before))):
        return "reads a setting of the build that the original does not"
    return None


def omissions(workspace: Workspace) -> list[str]:
    """What the edited modules leave undone, in words."""
    modules = (path for path in sorted(workspace.edits) if path.endswith(SCRIPTS))
    return [f"{path} {each}." for path in modules for each in _omissions(workspace, path)]


def _omissions(workspace: Workspace, path: str) -> Iterator[str]:
    app = workspace.app
    if workspace.read(path) is None and app.origin(path) in app.vue:
        yield f"is deleted, and nothing stands for {app.origin(path)}"
        return
    was_translated = _TODO not in app.text(path)
    if not was_translated and _TODO in workspace.text(path):
        return
    kept = REACT + app.origin(path)
    if kept.endswith(".vue") and workspace.read(kept) is not None:
        yield f"has lost its TODO, but {kept} is still there"
    before = _without_comments(app.text(path), path) if was_translated else ""
    after = _without_comments(workspace.text(path), path)
    if _ways_to_vue(after) > _ways_to_vue(before):
        yield "runs the app's own code as Vue"
    for name in sorted({*_INTERNALS.findall(after)} - {*_INTERNALS.findall(before)}):
        yield f"uses {name}, one of Vue's internals"
    source = app.text(app.origin(path))
    for event, handler in dict.fromkeys(_listeners(source)):
        if not _mentions(after, event) and (not was_translated or _mentions(before, event)):
            yield f"does not handle {event}, as the Vue source does"
        elif handler not in after and (not was_translated or handler in before):
            yield f"lacks the Vue source's handler {handler}"
    words = _template_words(source) if app.origin(path).endswith(".vue") else []
    if words and not was_translated and not any(word in after for word in words):
        yield "has none of the Vue template's text"


def _template_words(source: str) -> list[str]:
    blocks = (each for each in split_blocks(source) if each.tag == "template")
    html = "".join(each.content for each in blocks if "lang" not in each.attributes)
    return re.findall(r"\w+", _NO_TEXT.sub(" ", _COMMENT.sub("", html)))


def _listeners(source: str) -> list[tuple[str, str]]:
    source = _COMMENT.sub("", source)
    found = _LISTENER.findall(source) + [("v-model", "")] * bool(re.search(r"\sv-model\b", source))
    return [(event, "" if handler.startswith("$") else handler) for event, handler in found]


def _ways_to_vue(code: str) -> int:
    """A library's component may go through the bridge. Nothing else may."""
    from_package = r"""import\b[^;'"]*\b{}\b[^;'"]*['"](?:@\w|\w)"""
    bridged = _BRIDGED.findall(code)
    own = [each for each in bridged if not re.search(from_package.format(each or "\0"), code)]
    return len(own) + len(_STILL_VUE.findall(code))


def _mentions(code: str, event: str) -> bool:
    plain = re.sub(r"[-:]", "", code.lower())
    name = re.sub(r"[-:]", "", event.lower())
    return name in plain or bool(re.search(_SPELLINGS.get(name, name), plain))


def _without_comments(code: str, path: str) -> str:
    module = syntax.parse(code, language(path))
    return syntax.rewrite(module, lambda node: "" if node.type == "comment" else None)
