from tests.migrators.compiler.harness.cases import load_sample, sample_names
from tests.migrators.compiler.supported import PAGE, REFERENCE, render

ENTRIES = [
    entry for sections in REFERENCE.values() for entries in sections.values() for entry in entries
]


def test_every_entry_of_the_references_has_a_sample_and_no_sample_invents_one() -> None:
    covered = [entry for name in sample_names() for entry in load_sample(name).covers]
    assert set(covered) == set(ENTRIES)


def test_no_entry_can_borrow_the_sample_of_a_namesake() -> None:
    assert len(ENTRIES) == len(set(ENTRIES))


def test_the_page_is_current() -> None:
    cure = "Run python -m tests.migrators.compiler.supported"
    assert PAGE.read_text(encoding="utf-8") == render(), cure
