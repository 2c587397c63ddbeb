"""The rules around repairs that need no build and no browser."""

import sys

import pytest

from tests.driving import commit
from v2r.environments.git.repository import open_repository
from v2r.environments.process.sandbox import Sandbox
from v2r.flows.branch.history import History
from v2r.flows.checkup import require_coder
from v2r.flows.migration.repairing.checks import is_worse, without_private_settings
from v2r.specs.errors import V2RError
from v2r.specs.evidence import Frame, Shots, Verdict
from v2r.specs.repairs import REPAIR_TRAILER
from v2r.specs.run import PageResult
from v2r.specs.spec import Spec


@pytest.mark.parametrize(
    ("runtime", "coder", "hint", "key", "message"),
    [
        ({}, "gpt", None, "key", "no coder named gpt"),
        ({}, None, "Look again", "key", "Add --coder claude"),
        ({"coder": "claude"}, None, None, " ", "ANTHROPIC_API_KEY"),
        ({}, "claude", None, "“key”", "ANTHROPIC_API_KEY"),
        ({}, "claude", "a" * 5000, "key", "longer than 4,000"),
        ({"guidance": "absent"}, "claude", None, "key", "is no folder"),
    ],
)
def test_what_the_coder_would_lack_is_refused(monkeypatch, runtime, coder, hint, key, message):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    with pytest.raises(V2RError, match=message):
        require_coder(Spec.model_validate({"runtime": runtime}), coder, hint)


def test_the_models_code_is_built_with_public_variables_only():
    settings = b"\xef\xbb\xbfVITE_API=${HOST}/api\r\nexport DB_PASSWORD=secret\r\nHOST=shop\r\n"
    built = without_private_settings({".env.production": settings, "a.js": b"DB=1"})
    assert built[".env.production"].split() == [b"VITE_API=${HOST}/api", b"HOST=shop"]
    assert built["a.js"] == b"DB=1"


def differing(*signatures):
    frames = [
        Frame(url="/", viewport="", shots=Shots(vue="a.png"), differences=dict.fromkeys(each, ""))
        for each in signatures
    ]
    status = "needs_review" if any(signatures) else "verified"
    return PageResult(id="a", route="/", verdict=Verdict(status=status, url="/", frames=frames))


@pytest.mark.parametrize(
    ("before", "after", "is_accepted", "expected"),
    [
        (["", ""], ["", "a"], False, True),
        (["", "a"], ["b", "a"], False, True),
        (["", "a"], ["", "b"], True, True),
        (["", "a"], ["", "b"], False, False),
        (["a", "a"], ["", "a"], True, False),
    ],
)
def test_when_another_page_is_the_worse_for_a_repair(before, after, is_accepted, expected):
    assert is_worse(differing(*before), differing(*after), is_accepted) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux holds a process to this limit")
@pytest.mark.parametrize(("memory_mb", "fits"), [(64, False), (1024, True)])
def test_a_command_cannot_take_more_memory_than_its_limit(tmp_path, memory_mb, fits):
    sandbox = Sandbox(tmp_path, memory_mb=memory_mb)
    command = "dd if=/dev/null of=/dev/null bs=200M"
    assert sandbox.run(command, cwd=tmp_path, log=tmp_path / "log", timeout=60).ok == fits


def test_a_repair_survives_a_change_upstream(tmp_path):
    def translated(text):
        history = History(open_repository(app), tmp_path / "worktree")
        history.commit({"A.jsx": "\n".join(text.split()).encode()}, "Migrate", "Source: A.vue")
        assert history.join_branch() == []
        return history

    app = commit(tmp_path / "app", {"A.vue": "first"})
    history = translated("wrong two three four")
    history.commit_repair({"A.jsx": b"right\ntwo\nthree\nfour"}, "Repair", REPAIR_TRAILER)
    history.publish()
    commit(app, {"A.vue": "second"})
    history = translated("wrong two three new")
    assert (history.app_dir / "A.jsx").read_text().split() == ["right", "two", "three", "new"]
    assert history.is_repaired("A.jsx")
