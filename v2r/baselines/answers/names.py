"""What a field's name says about its value. The probes in the page go by the same table."""

import re
from functools import cache

_LAST = r"(?:\w+_)?"
# In snake case. The first that fits the whole name decides.
KINDS = {
    "absent": r"errors?|err|exception|(?:is_)?(?:loading|editing|edit)|redirect(?:_ur[il]|_to)?",
    "zero": r"err(?:or)?_?(?:no|code|num)",
    "outcome": r"(?:(?:ret|res|resp|response|result|return|status|biz)_?)?(?:code|status)|ret|stat",
    "more": r"has_(?:more|next)(?:_page)?|more",
    "no": rf"{_LAST}(?:disabled|hidden|deleted|locked|expired|banned|blocked|failed|readonly"
    r"|suspended|maintenance|archived|muted|anonymous|guest|error|empty|external|frame|required)"
    r"|(?:needs?|must|requires?|force|hide|no|disable|first)_(?!name|\w*(?:id|time|date)$)\w+"
    r"|(?:is|has|should)_(?:first|new_user|\w*(?:modify|change|reset|default)_p(?:wd|assword))\w*"
    r"|has_children|(?:is_)?(?:checked|selected|expanded|always_show)",
    "yes": r"(?:is|has|can|allow|enable|should)_\w+|success|succeeded|ok|valid|active|visible"
    rf"|{_LAST}(?:enabled|verified|published|favou?rited|liked|following|authenticated|logged_in"
    r"|completed|done|approved|confirmed|installed|initialized)",
    "token": rf"{_LAST}(?:token|jwt)",
    "expiry": r"exp|expires?(?:_in)?",
    "parent": r"parent_?id|pid",
    "id": rf"_id|{_LAST}(?:id|uid|pk)",
    "page": r"(?:current_?)?page(?:_?(?:num|no|number|index))?|current",
    "size": r"page_?size|per_?page|limit",
    "pages": r"pages|total_?pages?|page_?count|last_page",
    "total": r"total(?:_?(?:count|elements|rows|records|items|size|num|results))?|count|\w+s_count",
    "date": rf"{_LAST}(?:time|date|datetime|timestamp|birthday|deadline|created|updated|modified)"
    r"|\w+_(?:at|on)|date_\w+",
    "money": rf"{_LAST}(?:price|amount|cost|fee|balance|money|salary|revenue|subtotal|tax)",
    "small": rf"{_LAST}(?:rating|stars?|level|priority|rate|ratio|step|depth)",
    "number": rf"{_LAST}(?:count|total|num|number|qty|quantity|stock|size|sort|age|score|weight"
    r"|width|height|duration|percent|percentage|progress|usage|index|points?|sum|sales?|views"
    r"|visits|likes|lat|lng|latitude|longitude|port|year|min|max|days|hours|minutes|seconds)",
    "picture": rf"{_LAST}(?:avatar|image|img|pic|picture|photo|logo|cover|thumb|thumbnail|poster"
    r"|banner)(?:_?(?:url|src|path))?|src",
    "icon": rf"{_LAST}icon",
    "link": rf"{_LAST}(?:url|uri|link|href|website|homepage)",
    "path": rf"{_LAST}path",
    "email": rf"{_LAST}e?mail",
    "phone": rf"{_LAST}(?:phone|mobile|tel|telephone|phonenumber)",
    "colour": rf"{_LAST}colou?r",
    "language": r"lang|language|locale",
    "currency": r"currency(?:_code)?",
    "zone": r"time_?zone",
    "version": rf"{_LAST}version",
    "address": r"ip|ip_?addr(?:ess)?|\w+_ip",
    "choice": rf"{_LAST}(?:status|state|type|kind|sex|gender|mode|flag|role)",
    "value": r"\w*_?value",
    "word": rf"{_LAST}(?:slug|key|code|uuid|sn|username|login|handle)|user_name",
    "prose": rf"{_LAST}(?:description|desc|body|summary|remark|note|bio|intro|html|text)",
    "text": rf"{_LAST}(?:name|nickname|title|label|subject|msg|message|by|city|keyword)",
    "list": rf"{_LAST}(?:list|rows|items|records|children|ids|results|entries|edges|nodes)",
    "rights": rf"{_LAST}(?:roles|permissions|perms|access|authorities|authority|scopes|abilities)",
    "wrapper": r"|data|result|payload|response|info",
    "plural": r"\w+[^sui]s|menus",
}
NUMBERS = ("id", "parent", "page", "size", "pages", "total", "money", "small", "number", "expiry")
FLAGS = ("yes", "no", "more")
COLLECTIONS = ("list", "rights", "plural")


def snake(name: str) -> str:
    return re.sub(r"[^a-zA-Z\d]", "_", re.sub(r"([a-z\d])([A-Z])", r"\1_\2", name)).lower()


@cache
def kind_of(name: str) -> str:
    """Empty if the name says nothing."""
    words = snake(name)
    return next((kind for kind, pattern in KINDS.items() if re.fullmatch(pattern, words)), "")


def is_scalar(kind: str) -> bool:
    return kind not in ("", "wrapper", *COLLECTIONS)


def singular(name: str) -> str:
    """The name that an item of this list goes by."""
    shorter = re.sub(r"_?[lL]ist$|s$", "", name)
    return shorter if is_scalar(kind_of(shorter)) and kind_of(shorter) not in FLAGS else "item"
