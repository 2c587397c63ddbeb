"""A change to code that never ran waits for a person."""

from tests.migrators.agent.rig import DONE, FIX, LOANS, opening
from tests.scripted_api import call, says

STUB = call("patch", path=LOANS, old="function renew() {}", new="function renew() { return }")


def answer(rig, word):
    shelf = rig.records.permissions(rig.source)
    [request] = [each for each in shelf.all() if each.answer == "waiting"]
    shelf.put(request.id, request.model_copy(update={"answer": word}))
    return request


def test_it_waits_through_later_runs_and_is_merged_unchanged_once_allowed(rig):
    rig.checks.never_ran = [f"{LOANS}:2 function `function renew() {{`"]
    outcomes = [rig.repair([says(FIX, STUB, DONE)]), rig.repair([]), rig.repair([], again=True)]
    assert not any(each.merged for each in outcomes) and not rig.checks.merged
    request = answer(rig, "allowed")
    assert f"{LOANS}:2" in outcomes[-1].ending[-1]
    assert "+  function renew() { return }" in (rig.folder / f"{request.id}.diff").read_text()
    assert rig.repair([]).merged and rig.api.requests == []
    assert b"renew() { return }" in rig.checks.merged[0]["src/Loans.jsx"]


def test_a_refusal_goes_to_the_coder_and_its_next_change_is_asked_anew(rig):
    rig.checks.never_ran = [f"{LOANS}:2 function"]
    rig.repair([says(FIX, STUB, DONE)])
    refused = answer(rig, "refused")
    other = call("patch", path=LOANS, old="{ return }", new="{ return 1 }")
    assert not rig.repair([says(other, DONE)]).merged
    assert "A person refused" in opening(rig.api.of("coder")[0])
    assert answer(rig, "allowed").id != refused.id
