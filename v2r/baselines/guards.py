"""Says what a page that asks for a login needs."""

from v2r.baselines.validity import ASKS_FOR_LOGIN
from v2r.specs.evidence import Sources, Verdict


def with_login_advice(verdict: Verdict, sources: Sources) -> Verdict:
    if not (verdict.reason and verdict.reason.endswith(ASKS_FOR_LOGIN)):
        return verdict
    advice = 'Give it one: acceptance: {personas: {user: {cookies: {NAME: "${TOKEN}"}}}}'
    return verdict.model_copy(update={"reason": f"{verdict.reason} {advice}"})
