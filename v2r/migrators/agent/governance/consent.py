"""A change to code that never ran in the browser is merged only once a person has allowed it."""

from v2r.migrators.agent.progress import Case
from v2r.migrators.agent.stopping import Stop
from v2r.migrators.agent.workspace import version
from v2r.specs.repairs import Permission

_EFFECT = "merge a change to code that never ran in the browser"
_MOST_NAMED = 8


def ask_consent(case: Case) -> Permission | None:
    """The person's answer, if one is needed. It holds for these very edits, and no others.

    Until it comes, the repair stops with its edits kept.
    """
    setting, edits = case.harness.setting, case.progress.edits
    if not (unseen := case.checks.unseen(case.workspace.react_files())):
        return None
    shelf = setting.records.permissions(setting.source)
    change = repr([sorted(edits.items()), sorted(setting.app.versions(edits).items())])
    name = version(case.task.unit, change)[:8]
    if (asked := shelf.get(name)) and asked.answer != "waiting":
        return asked
    diff = setting.folder / f"{name}.diff"
    diff.parent.mkdir(parents=True, exist_ok=True)
    diff.write_text(case.harness.mask(case.workspace.diff()) + "\n", encoding="utf-8")
    more = [f"{len(unseen) - _MOST_NAMED} more"] * (len(unseen) > _MOST_NAMED)
    places = case.harness.mask("; ".join([*unseen[:_MOST_NAMED], *more]))
    effect = f"{_EFFECT} ({places}). The change is in {diff}"
    shelf.put(name, Permission(id=name, unit=case.task.unit, route=case.task.route, effect=effect))
    reason = "It changes code that never ran, so a person must allow it, or add a scenario."
    raise Stop("spec", reason, can_resume=True)


def withdraw_requests(case: Case) -> None:
    """A repair that goes on asks again, if it still has the same change."""
    setting = case.harness.setting
    shelf = setting.records.permissions(setting.source)
    for each in shelf.all():
        is_open = each.answer == "waiting" and each.effect.startswith(_EFFECT)
        if is_open and each.unit == case.task.unit:
            shelf.remove(each.id)
