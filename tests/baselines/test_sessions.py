"""What is kept of a person's session, and how it answers later visits."""

import pytest

from v2r.baselines.logins.sessions import Action, divide
from v2r.baselines.network.har import Answer, Call
from v2r.baselines.network.playback import Playback
from v2r.environments.secrets.credentials import Credentials

TOKEN = {"token": "tok-5f1c9e7a40b2d836"}


def act(url, step=None, storage=None, passwords=(), answered=0):
    return Action(step, url, Credentials(storage=storage or {}, passwords=passwords), answered)


def exchange(request, body=b"", answer=b"", status=200):
    return Call(*request.split(), body), Answer(status, {}, answer)


def test_the_login_ends_with_the_second_factor_and_no_password_is_kept_as_a_step():
    actions = [
        act("/login", {"fill": ["#password", "hunter2"]}, passwords=["hunter2"]),
        act("/login", {"fill": ["#password", "hunter22"]}, passwords=["hunter22"]),
        act("/login", {"click": "#go"}, passwords=["hunter22"]),
        act("/code", {"fill": ["#code", "482913"]}, answered=1),
        act("/code", {"click": "#go"}, answered=1),
        act("/tools", {"fill": ["#find", "r"]}, TOKEN),
        act("/tools", {"fill": ["#find", "rake"]}, TOKEN),
        *[act("/tools", {"click": "li"}, TOKEN)] * 2,
        act("/tools", {"dblclick": "li"}, TOKEN),
        act("/account", {"click": "#change"}, TOKEN),
        act("/account", {"fill": ["#new", "abc"]}, TOKEN, ["abc"]),
        act("/account", {"click": "#log-out"}, TOKEN),
        act("/login"),
    ]
    tools = exchange("GET /tools")
    exchanges = [exchange("GET /captcha"), tools, exchange("POST /change", b"old=hunter22")]
    session = divide(actions, exchanges)
    assert session.credentials == Credentials(storage=TOKEN, passwords=["hunter22", "abc"])
    assert {url: steps for url, steps in session.scenarios.items() if steps} == {
        "/tools": [{"fill": ["#find", "rake"]}, {"dblclick": "li"}],
        "/account": [{"click": "#change"}],
    }
    assert session.exchanges == [tools]


@pytest.mark.parametrize(("storage", "has_login"), [(TOKEN, True), ({"theme": "dark"}, False)])
def test_without_a_password_a_new_token_is_the_login(storage, has_login):
    session = divide([act("/", {"click": "a"}), act("/home", storage=storage)], [])
    assert session.has_login == has_login
    assert session.credentials.storage == (TOKEN if has_login else {})
    assert ("/" in session.scenarios) != has_login


def test_a_read_gets_the_answer_that_followed_the_last_write():
    playback = Playback(
        [
            exchange("GET /tools?t=1766000000000", answer=b"before"),
            exchange("GET /tools?page=2", answer=b"second page"),
            exchange("POST /tools", b"Rake", b"added"),
            exchange("GET /tools?t=1766000009000", answer=b"after"),
        ]
    )
    read = Call("GET", "/tools?t=1741773600000")
    assert [playback.answer(read).body for _ in range(2)] == [b"before", b"before"]
    assert playback.answer(Call("POST", "/tools", b"Hoe")) is None
    assert playback.answer(Call("POST", "/tools", b"Rake")).body == b"added"
    assert playback.answer(read).body == b"after"
    assert playback.answer(Call("GET", "/tools?page=2")).body == b"second page"
    assert playback.answer(Call("GET", "/tools?page=3")) is None


@pytest.mark.parametrize(
    ("status", "body", "refuses"),
    [
        (401, "", True),
        (403, "", False),
        (200, '{"msg": "No", "code": 401}', True),
        (200, '{"code": 50014, "message": "Token has expired"}', True),
        (200, '{"code": -1, "msg": "登录已过期"}', True),
        (200, '{"code": 4010}', False),
        (200, '{"rooms": [{"code": 401}]}', False),
    ],
)
def test_a_refused_login_is_told_from_other_answers(status, body, refuses):
    assert Answer(status, {}, body.encode()).refuses_login == refuses
