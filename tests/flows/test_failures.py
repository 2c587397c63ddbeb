"""A crash tells where it happened, and nothing of what the error held."""

import json

import pytest
from pydantic import TypeAdapter

from v2r.flows.failures import explained

FILE = b"DEPLOY_PASSWORD=quartz-heron-91\nTITLE=\xb2\xe2\xca\xd4\n"


def in_a_group():
    try:
        FILE.decode()
    except ValueError as error:
        raise ExceptionGroup("The tasks failed", [KeyError(FILE)]) from error


@pytest.mark.parametrize(
    ("crash", "kind"),
    [
        (FILE.decode, "UnicodeDecodeError"),
        (lambda: FILE.decode(errors="surrogateescape").encode(), "UnicodeEncodeError"),
        (lambda: TypeAdapter(int).validate_python(FILE), "ValidationError"),
        (lambda: json.loads(FILE), "UnicodeDecodeError"),
        (in_a_group, "KeyError"),
    ],
)
def test_neither_the_message_nor_the_crash_log_quotes_the_file(crash, kind, tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_HOME", str(tmp_path))
    with pytest.raises((ValueError, ExceptionGroup)) as raised:
        crash()
    told, log = str(explained(raised.value)), (tmp_path / "crash.log").read_text()
    assert f"v2r crashed: {kind}" in told
    assert kind in log and "test_failures.py" in log
    assert "DEPLOY_PASS" not in told + log
