"""The comparison can fail: one fault of each kind is planted in a small page."""

from dataclasses import replace

import pytest

from tests.migrators.compiler.harness.bench import Bench, CaseError
from tests.migrators.compiler.harness.cases import Case, make_case, write_folder

MAIN = """<template>
  <div><p class="a b" title="t">{{ n }}</p><input><button @click="up">Up</button></div>
</template>
<script>
export default { data: () => ({ n: 0 }), methods: { up() { this.n++; console.log('up') } } }
</script>
"""
BY_HAND = """<!DOCTYPE html><title>Sample</title><link rel="icon" href="data:,">
<body><div><p title="t" class="b a">0</p><input><button>Up</button></div><script>
const [p, input, button] = document.querySelectorAll('p, input, button')
button.onclick = () => { p.textContent++; console.log('up'); FAULT }
</script>
"""
CASE = make_case("planted", {"Main.vue": MAIN}, [{"click": "button"}], pixels=True)


def differences(bench: Bench, fault: str) -> list[str]:
    dist = bench.scratch / "by-hand"
    write_folder(dist, {"index.html": BY_HAND.replace("FAULT", fault)})
    return bench.differences(CASE, bench.original(CASE), dist)


def test_the_same_behaviour_without_vue_matches(bench: Bench) -> None:
    assert differences(bench, "") == []


@pytest.mark.parametrize(
    ("fault", "aspect"),
    [
        ("input.after(' ')", "dom"),
        ("p.append(document.createElement('b'))", "dom"),
        ("document.documentElement.style.visibility = 'hidden'", "text"),
        ("setTimeout(() => p.removeAttribute('title'), 100)", "dom"),
        ("input.value = 'x'", "controls"),
        ("input.focus()", "focus"),
        ("console.log('up')", "logs"),
        ("Promise.reject(new Error('late'))", "errors"),
        ("location.hash = 'x'", "address"),
        ("localStorage.saved = 1", "storage"),
        ("document.documentElement.style.color = 'red'", "pixels"),
    ],
)
def test_a_fault_is_named_with_its_step(bench: Bench, fault: str, aspect: str) -> None:
    [found] = differences(bench, fault)
    assert found.startswith(f'/ step 1 {{"click": "button"}}: {aspect} ')


@pytest.mark.parametrize(
    ("case", "fault"),
    [
        (replace(CASE, name="deaf", scenarios={"/": [{"click": "p"}]}), "is not changed"),
        (make_case("blank", {"Main.vue": "<template><div /></template>"}), "is blank"),
        (make_case("throws", {"Main.vue": "<template><p>{{ a.b }}</p></template>"}), "throws"),
        (make_case("broken", {"Main.vue": "<script>import './no'</script>"}), "does not build"),
    ],
    ids=lambda each: getattr(each, "name", ""),
)
def test_an_original_that_proves_nothing_is_refused(bench: Bench, case: Case, fault: str) -> None:
    with pytest.raises(CaseError, match=fault):
        bench.original(case)
