"""A crash tells where it happened, and nothing of what the error held."""

import json
import os
import subprocess
import sys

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


CRASHING_EVERYWHERE = f"""
import asyncio, threading, v2r.cli

async def read(): {FILE!r}.decode()
async def forget(): asyncio.create_task(read()); await asyncio.sleep(0.01)
def look_up(): {{}}[{FILE!r}]

def command():
    thread = threading.Thread(target=look_up); thread.start(); thread.join()
    asyncio.run(forget())
    asyncio.run(read())

v2r.cli.app = command
v2r.cli.main()
"""


def test_nor_does_a_thread_or_a_task_that_nobody_waits_for(tmp_path):
    (tmp_path / "crash.py").write_text(CRASHING_EVERYWHERE)
    options = {"env": os.environ | {"V2R_HOME": str(tmp_path)}, "capture_output": True}
    ended = subprocess.run([sys.executable, tmp_path / "crash.py"], text=True, **options)
    assert (ended.returncode, ended.stderr.count("v2r crashed")) == (2, 3)
    assert "DEPLOY_PASS" not in ended.stderr


FAILING_AFTER_CTRL_C = """
import asyncio, signal, threading, typer, v2r.cli

async def fail(): raise ConnectionError
async def forget(): asyncio.create_task(fail()); await asyncio.sleep(0.01)

def command():
    try:
        signal.raise_signal(signal.SIGINT)
    finally:
        thread = threading.Thread(target=asyncio.run, args=[fail()]); thread.start(); thread.join()
        asyncio.run(forget())

v2r.cli.app = lambda: typer.run(command)
v2r.cli.main()
"""


def test_what_fails_because_of_ctrl_c_is_no_crash(tmp_path):
    (tmp_path / "stop.py").write_text(FAILING_AFTER_CTRL_C)
    options = {"env": os.environ | {"V2R_HOME": str(tmp_path)}, "capture_output": True}
    ended = subprocess.run([sys.executable, tmp_path / "stop.py"], text=True, **options)
    assert (ended.returncode, ended.stderr.strip()) == (130, "")
    assert not (tmp_path / "crash.log").exists()
