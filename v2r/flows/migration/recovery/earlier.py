"""The choices that a run takes over from the last, so that it need not find them again."""

from v2r.flows.migration.reuse.carrying import Past
from v2r.flows.migration.units.choices import Choices
from v2r.flows.migration.units.coder import Draft
from v2r.flows.options import Options
from v2r.specs.build_record import Kept
from v2r.specs.run import Run

DRAFT_FILE = "draft.json"


def earlier_choices(earlier: Run | None, run: Run, past: Past, options: Options) -> Choices:
    """What is on the bridge gets a new try when the spec, v2r or a component's source changes."""
    without_kit = frozenset(run.fallen_back or ())
    choices = Choices(demoted=frozenset(run.demoted), without_kit=without_kit)
    if not earlier or (options.is_whole and earlier.conditions != run.conditions):
        return choices
    if not (stored := earlier.folder / DRAFT_FILE).exists():
        return choices
    before = Draft.model_validate_json(stored.read_bytes()).choices
    # Only the browser shows that a package needs this. The build finds the rest again.
    choices = choices.keeping(Kept(packages=before.kept.packages) if past.changed else before.kept)
    choices = choices.standing_in(before.stand_ins)
    return choices.bridging(before.on_bridge).keeping_on_vue(
        {e: why for e, why in before.on_vue.items() if e not in past.changed}, before.fault_lines
    )
