import json

import pytest

from v2r.baselines.network.har import Answer, Call
from v2r.environments.secrets.public_text import PublicText
from v2r.flows.migration.repairing.backend_text import files_quoting

BODY = {"accounts": [{"owner": "Quill Trading", "number": 40817, "state": "open", "ok": True}]}
ANSWERS = [
    (Call("GET", "/accounts"), Answer(200, {}, json.dumps(BODY).encode())),
    (Call("GET", "/notice"), Answer(200, {}, b"Closed for audit\n")),
]


@pytest.mark.parametrize(
    ("code", "is_quoting"),
    [
        ("<b>Quill Trading</b>", True),
        ("const number = 40817;", True),
        ("<p>Closed for audit</p>", True),
        ("<b>{account.owner}</b>", False),
        ("const width = 1408170;", False),
        ("state === 'open' && true", False),
    ],
)
def test_a_repair_may_not_spell_out_a_backends_data(code, is_quoting):
    before, public = {"A.jsx": b""}, PublicText("v-if=\"state === 'open'\"")
    assert (
        files_quoting(ANSWERS, before, {"A.jsx": code.encode()}, public) == ["A.jsx"] * is_quoting
    )
