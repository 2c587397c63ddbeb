"""The decisions about a component, in words."""

from v2r.migrators.compiler.decide.decisions import HOMES, Decisions


def homes_in_words(decisions: Decisions) -> dict[str, str]:
    found = {}
    for name, home in decisions.homes.items():
        notes = {
            "copied on write": name in decisions.copied,
            "with a getter for later reads": name in decisions.reads.getters,
            "which starts with what `created` gave it": name in decisions.starts,
            "which a parent's ref can call": name in (decisions.exposed or ()),
        }
        found[name] = ", ".join([HOMES[home], *(note for note, holds in notes.items() if holds)])
    return found
