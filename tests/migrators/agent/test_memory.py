"""Lessons: what is learned, when it is used, and by whom."""

import pytest

from tests.migrators.agent.rig import BADGE, DONE, FIX, heading, opening, task
from tests.scripted_api import says

SHOP = {"governance": {"tenant": "shop"}}
ADVICE = DONE["input"]["summary"]


@pytest.fixture
def lesson(rig):
    rig.repair([FIX, DONE], SHOP)
    rig.source = "another-app"
    return rig.records.lessons("shop").all()[0]


def test_a_confirmed_repair_is_kept_with_its_source_and_vue_version(lesson):
    kept = (lesson.tenant, lesson.app, lesson.run, lesson.unit, lesson.vue_version, lesson.advice)
    assert kept == ("shop", "the-app", "run", "src/Loans.vue", "2.6.14", ADVICE)


def test_the_same_failure_on_the_same_input_reuses_the_patch_with_no_model_call(rig, lesson):
    outcome = rig.repair([], SHOP)
    assert outcome.tried == [f"With the patch of lesson {lesson.id}: verified"]
    assert (rig.api.requests, rig.checks.merged[1]) == ([], rig.checks.merged[0])
    assert [each.name for each in rig.spans("gates")] == ["examine", "code that never ran", "merge"]


def test_a_reused_patch_that_fails_now_is_dropped_and_the_model_is_asked(rig, lesson):
    rig.checks.objection = "It breaks the page /fines."
    outcome = rig.repair([DONE], SHOP | {"runtime": {"max_retries": 0}})
    assert [each.split(": ")[1] for each in outcome.tried] == [
        "It breaks the page /fines.",
        "Nothing was changed.",
    ]


def test_a_reused_patch_is_held_to_todays_policy(rig, lesson):
    stricter = {"governance": {"tenant": "shop", "policy": {"files": {"default": "deny"}}}}
    assert not rig.repair([DONE], stricter | {"runtime": {"max_retries": 0}}).merged


def test_a_similar_failure_is_offered_the_lesson_and_not_its_patch(rig, lesson):
    rig.react["src/Loans.jsx"] += b"// Changed since.\n"
    assert rig.repair([FIX, DONE], SHOP).merged
    assert "From src/Loans.vue, on Vue 2.6.14." in opening(rig.api.requests[0])
    assert ADVICE in opening(rig.api.requests[0]) and rig.repairs[-1].lessons == [lesson.id]


def test_a_patch_is_not_reused_over_a_later_change_to_a_file_that_it_wrote(rig):
    spec = {"governance": {"policy": {"files": {"allow": [BADGE]}}}}
    rig.repair([says(FIX, heading("New", "Due", BADGE), DONE)], spec)
    rig.react["src/Badge.jsx"] += b"// By hand.\n"
    rig.repair([FIX, DONE], spec, of=task())
    assert rig.checks.merged[1]["src/Badge.jsx"].endswith(b"// By hand.\n")


@pytest.mark.parametrize("spec", [{"governance": {"tenant": "bank"}}, {}])
def test_lessons_never_cross_tenants(rig, lesson, spec):
    rig.repair([FIX, DONE], spec)
    assert ADVICE not in opening(rig.api.requests[0])
