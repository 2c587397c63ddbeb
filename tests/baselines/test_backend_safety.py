"""Exploration presses everything, and a backend sees only reads."""

import pytest

from tests.baselines.sites import backend_server, changed, page
from v2r.baselines.browser.visit import visiting
from v2r.baselines.network.policy import Fate, fate
from v2r.specs.evidence import Scenario
from v2r.specs.fields import Viewport
from v2r.specs.spec import Network


def admin(api: str) -> str:
    return page(
        """<p v-for="tool in tools">{{ tool }}</p>
        <button id="delete" @click="confirm() && send('DELETE', '/tools/1')">Delete</button>
        <button id="add" @click="send('POST', '/tools', 'hoe')">Add</button>
        <button id="leave" @click="send('GET', '/user/logout')">Log out</button>
        <button id="purge" @click="send('GET', '/go?/purge/all')">Purge</button>
        <button id="beacon" @click="beacon">Track</button>
        <button id="socket" @click="socket">Chat</button>
        <form method="post" :action="api + '/form'"><button id="post">Post</button></form>""",
        f"""data: () => ({{ tools: [], api: '{api}' }}),
        async created() {{
          this.tools = await (await this.send('GET', '/tools')).json();
          this.tools.push(...await (await this.send('POST', '/tools/list', 'all')).json());
        }},
        methods: {{
          confirm: () => confirm('Sure?'),
          send(method, path, body) {{ return fetch(this.api + path, {{ method, body }}) }},
          beacon() {{ navigator.sendBeacon(this.api + '/track', 'seen') }},
          socket() {{
            const socket = new WebSocket((this.api || location.origin).replace('http', 'ws'));
            socket.onopen = () => socket.send('wipe');
          }},
        }}""",
    )


@pytest.mark.parametrize("through_dev_server", [False, True])
def test_the_backend_sees_each_read_once_and_nothing_else(bench, backend, through_dev_server):
    api = "" if through_dev_server else backend.origin
    settings = {
        "network": Network(
            allow=[backend.host], reads=["POST /*/list", "GET /go"], never=["GET /purge*"]
        ),
        "backend": backend.origin if through_dev_server else None,
        "explore": 8,
    }
    verdict = bench.verify(admin(api), **settings)
    assert (verdict.status, verdict.reason, verdict.unstable) == ("verified", None, [])
    writes = ["DELETE /tools/1", "POST /tools", "GET /user/logout", "GET /purge/all"]
    writes += ["POST /track", "POST /form"]
    assert {write.replace(" ", f" {api}") for write in writes} <= set(verdict.stubbed)

    # A later run replays the recorded answers, and still compares what would have been sent.
    later = bench.verify(admin(api), changed(admin(api), "'wipe'", "'keep'"), **settings)
    assert (later.difference.aspect, later.difference.steps[-1]) == (
        "requests",
        {"click": "#socket"},
    )
    assert backend.seen == ["GET /tools", "POST /tools/list", "GET /go?/purge/all"]


def test_pages_that_are_open_at_once_keep_their_own_messages(bench):
    chat = page(
        """<button id="send" @click="socket.send('wipe')">Send</button>""",
        "data: () => ({ socket: new WebSocket('ws://shed.test/feed') })",
    )

    async def sent_by_each(verifier):
        given = Scenario(url="/#/", steps=[], explored=False), Viewport(480, 320)
        async with (
            verifier._stage(verifier._vue) as stage,
            visiting(stage, *given) as first,
            visiting(stage, *given) as second,
        ):
            for each in (first, second):
                await each.advance(None)
            found = [await each.advance({"click": "#send"}) for each in (first, second)]
        return [each.aspects["requests"] for each in found]

    with bench.verifier(chat) as verifier:
        sent = verifier._run(sent_by_each(verifier))
    assert sent == [["WebSocket ws://shed.test/feed 'wipe'"]] * 2


def test_other_hosts_are_blocked_and_listed_even_behind_a_redirect(bench, backend):
    with backend_server() as other:
        code = page(
            """<p v-for="tool in tools">{{ tool }}</p>""",
            f"""data: () => ({{ tools: [] }}), async created() {{
              new Image().src = '{other.origin}/pixel';
              const work = `fetch('{other.origin}/worker'); new WebSocket('ws://{other.host}')`;
              new Worker(URL.createObjectURL(new Blob([work])));
              this.tools = await (await fetch('{backend.origin}/go?{other.origin}/tools')).json();
            }}""",
        )
        verdict = bench.verify(code, network=Network(allow=[backend.host], made_up=False))
    assert (other.seen, verdict.blocked, verdict.status) == ([], [other.host], "unverified")
    assert f"allow: [{other.host}]" in verdict.reason


@pytest.mark.parametrize(
    ("method", "url", "expected"),
    [
        ("GET", "https://api.shed.test/tools", Fate.SEND),
        ("GET", "https://API.shed.test:8443/catalog-outline", Fate.SEND),
        ("GET", "https://prod.shed.test/tools", Fate.BLOCK),
        ("GET", "https://api.shed.test.other.test/", Fate.BLOCK),
        ("GET", "https://api.shed.test@other.test/", Fate.BLOCK),
        ("PUT", "https://api.shed.test/tools/list", Fate.STUB),
        ("POST", "https://api.shed.test/tools/list?page=2", Fate.SEND),
        ("POST", "https://api.shed.test/tools/delete?next=/tools/list", Fate.STUB),
        ("GET", "https://api.shed.test/%64elete/3", Fate.STUB),
        ("GET", "https://api.shed.test/user/signOutAll", Fate.STUB),
        ("GET", "https://api.shed.test/session?do=log_out", Fate.STUB),
    ],
)
def test_policy(method, url, expected):
    network = Network(
        allow=["*.shed.test"], deny=["prod.*"], reads=["POST /*/list"], never=["* /delete*"]
    )
    assert fate(network, method, url) is expected


@pytest.mark.parametrize(
    ("request_line", "expected"),
    [
        ("GET https://prod.test/v1/tools?a=1", Fate.SEND),
        ("POST https://prod.test/v1/tools", Fate.STUB),
        ("GET https://prod.test/v10/tools", Fate.BLOCK),
        ("GET https://prod.test/v1/old/tools", Fate.BLOCK),
        ("GET https://staging.test/tools", Fate.BLOCK),
    ],
)
def test_another_backend_opens_only_its_own_prefix(request_line, expected):
    backends = {
        "https://prod.test/v1/": "https://staging.test",
        "https://prod.test/v1/old": "https://prod.test/old",
    }
    assert fate(Network(backends=backends, deny=["prod.test"]), *request_line.split()) is expected


@pytest.mark.parametrize("reads", [[], ["GET /orders/*/delete"]])
def test_a_read_that_follows_an_action_and_looks_like_a_write_is_not_sent(bench, backend, reads):
    code = page(
        """<button id="delete" @click="get('/orders/7/delete')">Delete</button>
        <button id="hop" @click="get('/go?/orders/8/cancel')">Cancel</button>
        <button id="show" @click="get('/orders/7'), get('/update/check')">Show</button>""",
        f"""created() {{ this.get('/update/check') }},
        methods: {{ get: (path) => fetch('{backend.origin}' + path) }}""",
    )
    network = Network(allow=[backend.host], reads=reads, made_up=False)
    verdict = bench.verify(code, network=network, explore=3)
    deletion = ["GET /orders/7/delete"]
    sent = ["GET /update/check", "GET /go?/orders/8/cancel", "GET /orders/7"]
    assert verdict.status == "verified"
    assert sorted(backend.seen) == sorted(sent + (deletion if reads else []))
    stubbed = [each.replace(backend.origin, "") for each in verdict.stubbed]
    assert stubbed == ([] if reads else deletion) + ["GET /orders/8/cancel"]


WRITES = """/orders/7/delete /api/deleteOrder?id=7 /api/deleteorder /user/del/7 /order_cancel.php
    /api/batch-remove /index.php?action=delete&id=7 /index.php?r=post/update /posts?delete=7
    /api/markAsRead /api/getAndDelete /api/%64elete/7 /订单/删除 /graphql?query=mutation{wipe}"""
READS = """/orders/7 /api/updates /api/deleted /settings /address/list /list.do /icons/delete.png
    /api/getUpdateInfo /orders?sort=update_time&status=cancel&start=0&updateTime=1 /api/posts"""


@pytest.mark.parametrize("path", [*WRITES.split(), *READS.split()])
def test_what_looks_like_a_write(path):
    decided = fate(Network(allow=["*"]), "GET", f"https://shed.test{path}", after_action=True)
    assert decided is (Fate.STUB if path in WRITES.split() else Fate.SEND)
