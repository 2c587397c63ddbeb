"""Doing the server's work on a page: values for its placeholders, and one branch of each `if`."""

import re
from collections.abc import Iterator, Mapping

from v2r.environments.serving.server_pages.placeholders import Placeholder, find_placeholders

Values = Mapping[str, str]

_CONDITION = re.compile(r"(if|unless|with(?= [.$])|el(?:se ?|s)?if)\b ?\(?(.*?)\)? ?(?:[:{]|then)?")
_LOOP = re.compile(r"(?:for|foreach|range|while|comment)\b.*|.*\.each\w* do\b.*")
_BLOCK = re.compile(
    r"(?:block|define|with|verbatim|autoescape|spaceless|compress|blocktrans\w*)\b.*"
    r"|raw|.* do(?: \|.*\|)?"
)
_ELSE = re.compile(r"(?:\} ?)?(?:else|empty) ?[:{]?")
_END = re.compile(r"end\w*(?: \w+)?|\}")
_FILE = re.compile(r"""(?i)(?:static|asset|mix|url_for|_path|_url).*['"]([^'"]+\.\w+)['"]""")
_PRINTS_NOTHING = re.compile(r"\{[%#]|<%[^=]|<\?php\s+(?!echo)|\W*/\*")
_FALSE = ("", "0", "false", "False", "null", "nil", "None", "undefined")


def fill(page: str, values: Values) -> str:
    parts, position = [], 0
    for each, was_shown, value in _walk(page, values):
        parts += [page[position : each.start] * was_shown, value]
        position = each.end
    return "".join([*parts, page[position:]])


def printed(page: str, values: Values) -> dict[str, str]:
    """What each placeholder becomes, by its text. Its first use decides."""
    return {each.text: value for each, _, value in reversed(list(_walk(page, values)))}


def without_value(page: str, values: Values) -> list[str]:
    """The names of the placeholders and conditions for which something was made up."""
    found = (each for each in find_placeholders(page) if each.is_the_servers)
    names = (name for each in found if (name := subject(each)))
    return [name for name in dict.fromkeys(names) if look_up(name, values) is None]


def subject(placeholder: Placeholder) -> str | None:
    """The expression whose value it needs, if it needs one."""
    expression = placeholder.expression
    if condition := _CONDITION.fullmatch(expression):
        return re.sub(r"^(not |!)", "", condition[2])
    is_control = any(kind.fullmatch(expression) for kind in (_LOOP, _BLOCK, _ELSE, _END))
    is_silent = _PRINTS_NOTHING.match(placeholder.text) and placeholder.place in ("head", "body")
    return None if is_control or is_silent or _FILE.search(expression) else expression


def plain_name(expression: str) -> str:
    """`.BaseURL`, `@base_url` and `base_url|safe` are all `baseurl`."""
    name = re.sub(r"^raw[ (]|\|.*|\.(to_json|html_safe)\b", "", expression)
    return re.sub(r"[\W_]", "", name).lower()


def look_up(expression: str, values: Values) -> str | None:
    alike = (value for key, value in values.items() if plain_name(key) == plain_name(expression))
    return values.get(expression, next(alike, None))


def _walk(page: str, values: Values) -> Iterator[tuple[Placeholder, bool, str]]:
    """Each placeholder, whether the text before it is shown, and what it prints."""
    # For each open block: whether this branch is shown, and whether any has been.
    blocks: list[tuple[bool, bool]] = []
    for each in find_placeholders(page):
        expression, value = each.expression, ""
        was_shown = all(is_shown for is_shown, _ in blocks)
        condition = _CONDITION.fullmatch(expression)
        if not each.is_the_servers:
            known = look_up(expression, values)
            value = each.text if known is None else known
        elif condition or _ELSE.fullmatch(expression):
            was_taken = blocks.pop()[1] if blocks and not _opens(condition) else False
            is_shown = not was_taken and (not condition or _holds(each, condition, values))
            blocks.append((is_shown, is_shown or was_taken))
        elif _END.fullmatch(expression):
            del blocks[-1:]
        elif _LOOP.fullmatch(expression):
            blocks.append((False, False))
        elif _BLOCK.fullmatch(expression):
            blocks.append((True, True))
        else:
            value = _value(each, values)
        yield each, was_shown, value * was_shown


def _opens(condition: re.Match[str] | None) -> bool:
    return bool(condition and not condition[1].startswith("el"))


def _holds(placeholder: Placeholder, condition: re.Match[str], values: Values) -> bool:
    is_true = (look_up(subject(placeholder) or "", values) or "") not in _FALSE
    return is_true ^ (condition[1] == "unless") ^ condition[2].startswith(("not ", "!"))


def _value(placeholder: Placeholder, values: Values) -> str:
    value = look_up(placeholder.expression, values)
    if value is None and (file := _FILE.search(placeholder.expression)):
        return "/" + file[1].lstrip("/")
    starts_url = placeholder.place == "url" and re.search(r"""=['"]?$""", placeholder.before)
    if starts_url and not value and placeholder.after != "/":
        return "/"
    if value is not None:
        return value
    is_parsed = placeholder.place == "code" or re.search(r"JSON\.parse\(.$", placeholder.before)
    return "{}" if is_parsed and not _PRINTS_NOTHING.match(placeholder.text) else ""
