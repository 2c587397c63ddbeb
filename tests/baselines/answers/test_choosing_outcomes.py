"""Which requests are tried with which outcomes, when there are not visits enough for all."""

from v2r.baselines.answers.outcomes import choose_outcomes


def test_what_the_load_has_shown_is_not_tried_again_after_an_action():
    provided = [{"empty": ["List"], "slow": ["List"]}, {"slow": ["List"], "error": ["save"]}]
    assert choose_outcomes(provided, {0}, 2) == [(0, "empty"), (0, "slow"), (1, "error")]


def test_a_request_keeps_its_turn_for_code_that_it_shares_with_an_earlier_one():
    provided = [{"error": ["save"], "slow": ["Spinner"]}, {"slow": ["Spinner"]}, {"error": ["x"]}]
    assert choose_outcomes(provided, set(), 3) == [(0, "error"), (1, "slow"), (2, "error")]


def test_later_requests_get_no_more_visits_than_there_are():
    provided = [{"error": [name], "slow": [name]} for name in "ab"]
    assert choose_outcomes(provided, set(), 3) == [(0, "error"), (1, "error"), (0, "slow")]
