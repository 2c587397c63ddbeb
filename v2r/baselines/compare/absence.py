"""Whether the Vue page lacks what it is for. Two empty tables match perfectly."""

import json
import re
from unicodedata import east_asian_width
from urllib.parse import urlsplit

from pydantic import BaseModel

from v2r.baselines.network.missing_data import Lack

IF_LOGIN = (
    "If it needs a login, give it a persona: "
    'acceptance: {personas: {user: {cookies: {NAME: "${LOGIN_TOKEN}"}}}}'
)
_LOG_IN = r"(?:log|sign)[-_ ]?(?:in|on)"
_ENTRANCE = rf"(?-i:(?<![a-z])|(?=[A-Z]))(?:{_LOG_IN}|sign[-_]?up|register|auth|sso)"
_LOGIN_NAME = re.compile(rf"{_ENTRANCE}(?-i:(?![a-z]))", re.IGNORECASE)
# Not /login-history, which lists logins.
_LOGIN_URL = re.compile(
    rf"(?:{_ENTRANCE}|/40[13]|unauthori[sz]ed|forbidden|(?:log|sign)[-_]?out)"
    r"(?:[-_]?(?:page|view)|\.html?)?$",
    re.IGNORECASE,
)
_LOGIN_BUTTON = re.compile(rf"\W*(?:{_LOG_IN}|(?:立即)?登\s?[录陆錄入])\W*", re.IGNORECASE)
_PLEA = re.compile(
    rf"\b(?:please|must|need to|have to)[, ]+(?:first )?{_LOG_IN}\b"
    r"|\b(?:not|be|n[\u2019']t) (?:logged|signed)[- ]in\b"
    rf"|\b{_LOG_IN} (?:is )?(?:first|required|to (?:see|view|continue|access|use))\b"
    r"|\b(?:authentication required|not authenticated|unauthori[sz]ed)\b"
    r"|(?:请|請|需要?)您?(?:先|重新)?登[录陆錄入]|[未没]有?登[录陆錄入]|登[录陆]后"
    r"|(?:ログイン|サインイン)(?:して(?:ください|いません)|が必要)"
    r"|로그인\s?(?:이 필요|해\s?주|하세요|후)"
    r"|\bbitte\b.{0,30}\b(?:anmelden|einloggen)\b|\bmelde(?:n sie sich| dich)\b.{0,30}\ban\b"
    r"|\bnicht (?:angemeldet|eingeloggt)\b|\b(?:angemeldet|eingeloggt) sein\b"
    r"|\b(?:veuillez|devez|merci de) vous (?:connecter|identifier)|\bconnectez-vous\b"
    r"|\b(?:être|pas) connecté|\binici[ae] sesión\b|\b(?:debes?|necesitas?) iniciar sesión"
    r"|\bfaça (?:o )?login\b|\b(?:precisa|necessário) (?:fazer login|estar logado|entrar)"
    r"|\beffettua(?:re)? (?:il login|l.accesso)|\baccedi per\b|\b(?:log in om|niet ingelogd)\b"
    r"|\bmoet (?:eerst )?inloggen\b|\bzaloguj się,? aby|\bmusisz (?:się zalogować|być zalogowan)"
    r"|\b(?:войдите|авторизуйтесь|увійдіть)\b|(?:необходимо|нужно|требуется) (?:войти|авториз)"
    r"|\blütfen\b.{0,20}giriş yap|giriş yapmalı|\bvui lòng đăng nhập|กรุณาเข้าสู่ระบบ"
    r"|\bsilakan (?:masuk|login)\b|(?:يرجى|الرجاء|يجب) تسجيل الدخول|لطفا.{0,12}وارد شوید",
    re.IGNORECASE,
)
_NOTHING = re.compile(
    r"\b(?:loading|connecting|please wait|no (?:data|results?|items|records)|could ?n.?o?t|failed"
    r"|went wrong)\b|加载|连接中|暂无|失败",
    re.IGNORECASE,
)
# Public pages ask these too, and a refusal only tells them that nobody is logged in.
_WHO_AM_I = re.compile(
    r"(\b(me|user|account|profile|session|auth|status|check)|info|current\w*|whoami|refresh|token)/?$",
    re.IGNORECASE,
)
_OWN_ACCOUNT = re.compile(r"\b(me|my|user|account|profile|settings)\b", re.IGNORECASE)
# A longer page has something of its own beside its "Log in to comment".
_SHORT_PAGE = 200
_MOST_NAMED = 3


class Content(BaseModel):
    """See page/content.js."""

    holds_empty_array: bool
    holds_unset_value: bool
    """In its component's state: null, or an empty object."""
    has_empty_list: bool
    has_spinner: bool
    buttons: list[str]
    notices: list[str]
    names: list[str]
    has_empty_table: bool
    has_chart: bool
    held: str
    """All text within the page, shown or not, with the values of its fields."""
    complaints: list[str]
    ways_on: list[str]
    """Where each of its links and controls leads. Empty for one that is no link."""


class Absence:
    """Of one page as it stands. `lacks` are the requests that got no data."""

    def __init__(
        self, content: Content, path: str, text: str, *, spinning: bool, asks_password: bool
    ) -> None:
        self._content, self._path, self._text = content, path, text
        self._asks_password = asks_password
        self.is_short = len(text) < _SHORT_PAGE
        self._shows_spinner = spinning or content.has_spinner
        self.looks_empty = (
            self._shows_spinner
            or content.has_empty_list
            or (self.is_short and bool(_NOTHING.search(text)))
        )
        self.lacks_rows = content.has_empty_table
        self._has_login_url = bool(_LOGIN_URL.search(path))
        is_form = asks_password and not content.has_empty_list
        self._is_login_form = is_form and any(map(_LOGIN_NAME.search, [path, *content.names]))
        # Many apps have their login at the root, but so do some their data.
        self._may_be_login = self._has_login_url or self._is_login_form or (is_form and not path)
        self.is_login = self._may_be_login and asks_password

    def may_await_data(self, *, got_data: bool) -> bool:
        """A whole page often has an `error: null`, and a long one some empty `<ul>`."""
        content = self._content
        if self.is_short:
            is_unset = content.holds_unset_value and not got_data
            return self.looks_empty or content.holds_empty_array or is_unset
        return not got_data and (
            self._shows_spinner or self.lacks_rows or content.holds_empty_array
        )

    def shows_any(self, values: set[str]) -> bool:
        held = self._content.held.lower()
        return any(each.lower() in held for each in values)

    def complaint(self, data: set[str]) -> str:
        """A red notice that shows some of the `data` is content like any other."""
        texts = [each for each in data if not each.isdigit()]
        own = (e for e in self._content.complaints if not any(text in e for text in texts))
        return " ".join(next(own, "").split())[:80]

    @property
    def plea(self) -> str | None:
        """The words with which a page other than the login asks for one."""
        if self._may_be_login:
            return None
        is_short, ways_on = self.is_short, self._content.ways_on
        texts = [*self._content.notices, self._text] if is_short or self.looks_empty else []
        lines = (line for text in texts for line in text.splitlines())
        buttons = self._content.buttons if is_short and self._asks_password else []
        found = [*filter(_PLEA.search, lines), *filter(_LOGIN_BUTTON.fullmatch, buttons)]
        # In any language: there is little to read, and nowhere to go but to the login.
        if _letters(self._text) < _SHORT_PAGE and ways_on and all(map(is_entrance, ways_on)):
            found.append(" ".join(self._text.split()))
        return found[0].strip()[:80] if found else None

    def counted(self, lacks: list[Lack]) -> list[Lack]:
        """A login form is whole without its backend."""
        return [] if self._is_login_form else list(filter(self._counts, lacks))

    def _counts(self, lack: Lack) -> bool:
        if lack.cause == "refused" and self._has_login_url:
            return self.looks_empty
        asked = urlsplit(lack.url).path.rstrip("/")
        if lack.cause == "refused" and _WHO_AM_I.search(asked):
            is_its_subject = asked.rpartition("/")[2] == self._path.rpartition("/")[2]
            is_personal = is_its_subject or bool(_OWN_ACCOUNT.search(self._path))
            return self.looks_empty or self._asks_password or is_personal
        return lack.is_certain or self.looks_empty


def is_entrance(url: str) -> bool:
    """A page for those who are not logged in."""
    return bool(_LOGIN_URL.search(url.partition("?")[0]))


def asks_who_is_logged_in(request: str) -> bool:
    return bool(_WHO_AM_I.search(request))


def explained(lacks: list[Lack]) -> str:
    """The requests, and the spec lines that may get them an answer."""
    named = [_in_words(each) for each in lacks[:_MOST_NAMED]]
    more = f", and {len(lacks) - _MOST_NAMED} more" if len(lacks) > _MOST_NAMED else ""
    causes = {each.cause for each in lacks}
    hosts = ", ".join(sorted({each.detail for each in lacks if each.cause == "blocked"}))
    reads = ", ".join(dict.fromkeys(_rule(each) for each in lacks if each.cause == "stubbed"))
    cures = {
        "refused": IF_LOGIN,
        "blocked": f"To let it ask: environment: {{network: {{allow: [{hosts}]}}}}",
        "stubbed": f"If they only read: environment: {{network: {{reads: [{reads}]}}}}",
        "failed": "Start its backend, or name one: environment: {network: {backends: {PATH: URL}}}",
    }
    return " ".join([f"{'; '.join(named)}{more}.", *(cures[e] for e in cures if e in causes)])


def _letters(text: str) -> int:
    """A Chinese or Japanese character says about as much as three letters."""
    return sum(3 if east_asian_width(each) == "W" else 1 for each in text)


def _in_words(lack: Lack) -> str:
    return {
        "refused": f"the backend refuses {lack}",
        "blocked": f"{lack} is blocked",
        "stubbed": f"{lack} is not sent, as it may write",
        "failed": f"{lack} {lack.detail}",
        "socket": f"{lack} is never connected to a server",
    }[lack.cause]


def _rule(lack: Lack) -> str:
    return json.dumps(f"{lack.method} {urlsplit(lack.url).path}", ensure_ascii=False)
