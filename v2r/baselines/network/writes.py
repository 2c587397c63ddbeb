"""Tells from its URL that a read may change data, as `GET /orders/7/delete` does."""

import re
from urllib.parse import parse_qsl, unquote, urlsplit

# These begin no noun, so they count even when run together with one, as in `deleteorder`.
_PLAIN_VERBS = """activate approve cancel create deactivate decrement delete destroy disable enable
    erase increment insert modify purge reject remove restart revoke shutdown submit terminate
    toggle truncate unbind unblock unfollow unlike unlock unpublish unsubscribe update"""
_OTHER_VERBS = """accept ack add append apply archive assign ban bind block buy change charge
    checkout clean cleanup clear clone close commit complete confirm copy decline del deny deploy
    discard dismiss do drop edit empty exec execute favorite finish flush follow generate grant
    import invite join kick kill leave like lock mark merge migrate move pause pay publish put
    reboot refund register reload rename reply resend reset restore resume retry revert rm rollback
    run save send set ship start stop subscribe suspend switch sync transfer trash trigger upgrade
    upload upvote vote wipe withdraw write"""
_WRITING = re.compile(
    rf"(?:{'|'.join(_PLAIN_VERBS.split())})(?!(?:e?d|e?s|led|ted|r|ion|ions|lation)$)[a-z]*"
    rf"|{'|'.join(_OTHER_VERBS.split())}"
    r"|(?:add|del|edit|save|send|set)(?:all|by\w*|item|order|user|status)"
    r"|删除|修改|更新|添加|新增|保存|取消"
)
_READING = re.compile(r"get|list|query|find|fetch|search|count|select|is|has|can")
_ASKING = re.compile(r"get|list|query|find|fetch|search|count|select|page|info|details?|tree|all")
_PAGING_KEY = re.compile(
    r"_|t|_?t(ime)?(stamp)?|(current_?|per_?)?page(_?(num|no|number|index|size))?|current|size"
    r"|limit|offset|skip|cursor|(sort|order)(_?by)?(_?column)?|is_?asc",
    re.IGNORECASE,
)
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_a-zA-Z]+")
_COMMAND_KEY = re.compile(
    r"_?(a|act|action|cmd|command|do|event|func|m|method|mode|op|oper|operation|r|route|s|task|type)"
)
_STATIC_FILE = re.compile(
    r"\.(png|jpe?g|gif|svg|webp|avif|ico|css|m?js|map|woff2?|ttf|otf|eot|mp[34]|webm|ogg|wav)$",
    re.I,
)


def looks_like_write(url: str) -> bool:
    address = urlsplit(url)
    path = unquote(address.path)
    if is_static_file(url):
        return False
    # `?action=delete` and `?delete=7` command, but `?sort=update_time` does not.
    query = parse_qsl(address.query, keep_blank_values=True)
    commands = [value for key, value in query if _COMMAND_KEY.fullmatch(key.lower())]
    commands += [key for key, _ in query if key.isalpha() and key.islower() and _is_command(key)]
    is_mutation = any(key == "query" and re.match(r"\s*mutation\b", value) for key, value in query)
    # An extension such as `.do` is no verb.
    names = [re.sub(r"\.do$", "", path), *commands]
    return is_mutation or any(_names_write(part) for each in names for part in each.split("/"))


def looks_like_read(url: str) -> bool:
    """Many apps ask by `POST /orders/list`."""
    words = [word.lower() for word in _WORD.findall(unquote(urlsplit(url).path))]
    return any(map(_ASKING.fullmatch, words[-3:])) and not looks_like_write(url)


def is_static_file(url: str) -> bool:
    return bool(_STATIC_FILE.search(unquote(urlsplit(url).path)))


def turns_a_page(url: str, earlier: str) -> bool:
    """Whether it asks for what `earlier` did, in another part or order."""

    def gist(each: str) -> tuple[object, ...]:
        address = urlsplit(each)
        rest = {pair for pair in parse_qsl(address.query) if not _PAGING_KEY.fullmatch(pair[0])}
        return address.netloc, address.path, rest

    return gist(url) == gist(earlier)


def _is_command(key: str) -> bool:
    return key in _PLAIN_VERBS.split() or key in ("add", "del", "save", "reset", "clear")


def _names_write(name: str) -> bool:
    words = [word.lower() for word in _WORD.findall(name)]
    only_reads = words and _READING.fullmatch(words[0]) and not {"and", "or"} & {*words}
    return not only_reads and any(map(_WRITING.fullmatch, words))
