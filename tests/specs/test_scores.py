import itertools
import random
from datetime import UTC, datetime
from pathlib import Path

import pytest

from v2r.specs.errors import V2RError
from v2r.specs.scores import SuiteResult, TaskResult, Trial, compare, figures, load_result, pass_at
from v2r.specs.suite import load_suite, parse_suite


def trial(verified="ab", bridged="", **facts):
    """Of an app with the pages a and b."""
    return Trial(
        pages=[*"ab"],
        verified=[*verified],
        free_of_vue=[each for each in verified if each not in bridged],
        handed_to_people=[each for each in "ab" if each not in verified],
        failures=[] if verified == "ab" else ["A page is not verified."],
        **facts,
    )


def result(**tasks):
    listed = [TaskResult(name=name, trials=trials) for name, trials in tasks.items()]
    return SuiteResult(suite="suite.yaml", when=datetime.now(UTC), versions={}, tasks=listed)


@pytest.mark.parametrize(
    ("k", "trials", "passes", "on_paper"),
    [
        (1, 5, 2, 2 / 5),
        (2, 5, 2, 1 - 3 / 5 * 2 / 4),
        (3, 5, 2, 1 - 3 / 5 * 2 / 4 * 1 / 3),
        (4, 5, 2, 1),
        (5, 10, 1, 1 / 2),
        (3, 3, 0, 0),
    ],
)
def test_pass_at_k(k, trials, passes, on_paper):
    assert pass_at(k, trials, passes) == pytest.approx(on_paper)


def test_pass_at_k_agrees_with_counting_every_draw():
    chance = random.Random(1)
    for _ in range(50):
        outcomes = [chance.random() < 0.4 for _ in range(chance.randint(1, 8))]
        k = chance.randint(1, len(outcomes))
        draws = [any(each) for each in itertools.combinations(outcomes, k)]
        assert pass_at(k, len(outcomes), sum(outcomes)) == pytest.approx(sum(draws) / len(draws))


def test_figures_weigh_each_task_by_its_mean_trial():
    shop = [trial(usd=1), trial("a", usd=2, violations=3), trial("", usd=3), trial("a", usd=2)]
    blog = [trial(bridged="a", usd=0.5, seconds=7)]
    assert figures(result(shop=shop, blog=blog).tasks) == {
        "verified": (1 + 2) / 4,
        "free_of_vue": (1 + 1) / 4,
        "handed_to_people": 1 / 4,
        "pass_at": {"1": (1 / 4 + 1) / 2, "2": (2 / 4 + 1) / 2, "3": (3 / 4 + 1) / 2, "4": 1},
        "violations": 0.75,
        "tokens": 0,
        "usd": 2.5,
        "seconds": 7,
    }


@pytest.mark.parametrize(
    ("before", "after", "said"),
    [
        ([trial("a")], [trial("b")], "a was verified in 100% of trials, and now in 0%"),
        ([trial()], [trial(bridged="b")], "b was free of Vue in 100% of trials, and now in 0%"),
        ([trial()], [trial(violations=1)], "had 0 policy violations a trial, and now 1"),
        ([Trial()] * 2, [Trial(), Trial(error="No")], "passed 2 of 2 trials, and now 1 of 2"),
    ],
)
def test_a_gain_elsewhere_hides_no_regression(before, after, said):
    found = compare(result(shop=before, blog=[trial("")]), result(shop=after, blog=[trial()]))
    assert found.regressions == [f"shop: {said}"]
    assert "blog: passed 0 of 1 trials, and now 1 of 1" in found.improvements


def test_more_trials_and_more_time_are_no_regression_but_a_lost_task_is():
    before = result(shop=[trial(), trial("a")], blog=[trial()])
    after = result(shop=[trial(seconds=9), trial("a")] * 2, wiki=[trial("")])
    found = compare(before, after)
    assert (found.regressions, found.notes) == (["blog: did not run"], ["wiki: is new"])


def test_a_result_of_a_later_format_is_refused(tmp_path):
    text = result(shop=[trial()]).model_dump_json().replace('"format":1', '"format":2')
    (tmp_path / "later.json").write_text(text)
    with pytest.raises(V2RError, match="is no result: format"):
        load_result(tmp_path / "later.json")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("tasks:\n- name: a\n  repo: .\n  grader: {}", "suite:4: tasks.0.grader: unknown key"),
        ("tasks:\n- name: a", "suite:2: tasks.0: should have a `repo`"),
        ("tasks:\n- {name: ../a, repo: .}", "suite:2: tasks.0.name"),
        ("tasks: [{name: a, repo: .}, {name: A, repo: .}]", "has 2 tasks named a"),
        ("trials: yes\ntasks: [{name: a, repo: .}]", "suite:1: trials"),
        ("tasks:\n\t- name: a", "not valid YAML"),
        ("", "the suite"),
    ],
)
def test_a_mistake_in_a_suite_is_named(text, said):
    with pytest.raises(V2RError) as refusal:
        parse_suite(text.encode(), "suite")
    assert said in refusal.value.cause


def test_our_own_suite_runs_every_evaluation():
    evals = Path(__file__).parents[2] / "evals"
    # `make bench` runs the one, and the other needs a run of your own.
    folders = {each.parent.name for each in evals.glob("*/__main__.py")} - {"speed", "real"}
    tasks = load_suite(evals / "suite.yaml").tasks
    assert {task.name for task in tasks if not task.repo} == folders
