import os
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.driving import eventually, running
from v2r.environments.process.sidecar import Sidecar, SidecarError

MAIN = """
import { createInterface } from 'node:readline'
for await (const line of createInterface({ input: process.stdin })) {
  const { op, value } = JSON.parse(line)
  if (op === 'echo') console.log(JSON.stringify({ result: value }))
  if (op === 'refuse') console.log(JSON.stringify({ error: 'no such thing' }))
  if (op === 'pid') console.log(JSON.stringify({ result: process.pid }))
  if (op === 'die') throw new Error('last words')
}
"""


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.setenv("V2R_CACHE", str(tmp_path / "cache"))
    (tmp_path / "package.json").write_text("{}")
    (tmp_path / "main.mjs").write_text(MAIN)
    return tmp_path


def test_each_thread_gets_its_own_answer_however_large(source):
    values = [f"{number}汉\u2028\n" * 40_000 for number in range(8)]
    with Sidecar(source) as sidecar, ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda value: sidecar.call("echo", value=value), values)) == values


@pytest.mark.parametrize(
    ("op", "message"), [("refuse", "no such thing"), ("die", "last words"), ("hang", "no answer")]
)
def test_the_call_after_a_failure_works(source, op, message):
    with Sidecar(source, timeout=5 if op == "hang" else 60) as sidecar:
        with pytest.raises(SidecarError, match=message):
            sidecar.call(op)
        assert sidecar.call("echo", value=1) == 1


@pytest.mark.parametrize("gone", [True, False], ids=["gone", "still ending"])
def test_a_process_that_ended_while_idle_costs_no_call(source, gone):
    with Sidecar(source) as sidecar:
        pid = sidecar.call("pid")
        os.kill(pid, signal.SIGKILL)
        if gone:
            eventually(lambda: pid not in running())
        assert sidecar.call("pid") != pid


def test_a_request_that_ends_every_process_fails_with_its_cause(source):
    with Sidecar(source) as sidecar:
        sidecar.call("pid")
        with pytest.raises(SidecarError, match="last words"):
            sidecar.call("die")
