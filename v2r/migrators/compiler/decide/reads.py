"""Which reads could see an old value.

A function's variables belong to one render. Code that runs after a write, after an `await`, or in a
callback that outlives the render needs a getter, or the name of the value that was just written.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tree_sitter import Node

from v2r.migrators.compiler.analyse.app import is_native, tag_of
from v2r.migrators.compiler.analyse.timing import Owner
from v2r.migrators.compiler.analyse.uses import SPELLING, Use, is_run_at_once
from v2r.migrators.compiler.decide import services
from v2r.migrators.compiler.decide.decisions import Copy, Home, Reads
from v2r.migrators.compiler.decide.subject import Subject, root_of
from v2r.migrators.compiler.graphs import reachable, spread_bits
from v2r.migrators.compiler.names import words
from v2r.migrators.compiler.parse.definition import Member, returned
from v2r.migrators.compiler.parse.template import Element, Listener, all_elements
from v2r.migrators.js import syntax
from v2r.migrators.js.scopes import outermost
from v2r.migrators.js.syntax import FUNCTIONS
from v2r.specs.plain import Obstacle

# React renders after each of these, but may put off its render after any other.
_DISCRETE = words("""blur change click contextmenu dblclick focus input keydown keypress keyup
    mousedown mouseup paste submit touchend touchstart""")
_SIMPLE = ("number", "string", "true", "false", "null", "undefined")
_CALLS = ("call_expression", "new_expression", "assignment_expression")
_LONGEST_REPEATED = 160


@dataclass
class Freshness:
    subject: Subject
    homes: dict[str, Home]
    copies: dict[Node, Copy]
    is_observed: bool
    """Its hooks and watchers then keep the functions of the first render."""
    obstacles: list[Obstacle] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._component, self._timing = self.subject.component, self.subject.timing
        states = [name for name, home in self.homes.items() if home == "state"]
        self._bits = {name: 1 << place for place, name in enumerate(states)}
        self._replaced = {name: bit << len(states) for name, bit in self._bits.items()}
        self._before: dict[Node, int] = {}
        """At each mention, what its owner may have written so far."""
        self._last_write: dict[Node, Use | None] = {}
        for owner in self._timing.owners:
            self._note_order(owner)

    def _own_bits(self, use: Use) -> int:
        whole = self._replaced.get(use.name, 0) if use.is_write else 0
        return self._bits.get(use.name, 0) | whole if self.subject.writes(use) else 0

    @cached_property
    def _written(self) -> dict[Owner, int]:
        """By each owner, before it returns or pauses."""
        own: dict[Owner, int] = dict.fromkeys(self._timing.owners, 0)
        callers = defaultdict(list)
        for use in self._component.uses:
            own[use.owner] |= 0 if use.is_later else self._own_bits(use)
        for owner in self._timing.owners:
            for callee in self._timing.called_by(owner):
                callers[callee].append(owner)
        return spread_bits(own, callers)

    @cached_property
    def _listeners(self) -> list[tuple[Element, Listener]]:
        return [(each, one) for each in self._component.elements for one in each.listeners]

    @cached_property
    def _unannounced(self) -> list[Owner]:
        """What may start at any time, also between a write and its render."""
        definition, methods = self.subject.definition, self.subject.definition.methods
        found: list[Owner] = [*definition.watchers, *definition.hooks.values()]
        found += [one for element, one in self._listeners if not self._is_discrete(element, one)]
        found += [each.as_setter for each in definition.computed.values() if each.as_setter]
        return [*found, *self._kept, *(methods[name] for name in self.subject.exposed or ())]

    def _is_discrete(self, element: Element, listener: Listener) -> bool:
        is_native_event = is_native(tag_of(element)) or "native" in listener.modifiers
        is_caused = listener.event in ("focus", "blur", "click") and self._causes_events
        return is_native_event and listener.event in _DISCRETE and not is_caused

    @cached_property
    def _causes_events(self) -> bool:
        return not self._component.source.members.isdisjoint(("focus", "blur", "click"))

    @cached_property
    def _any_time(self) -> int:
        """What may have been written, and not yet rendered, when such code starts."""
        bits = 0
        for owner in self._unannounced:
            bits |= self._written[owner]
        for use in self._component.uses_in(None):
            is_bound = use.is_bound or use.node in self.subject.change_at
            bits |= self._bits.get(use.name, 0) if is_bound else 0
        return bits & ~sum(self._replaced.values())

    def _note_order(self, owner: Owner) -> None:
        uses, so_far = sorted(self._component.uses_in(owner), key=self._position), 0
        effects = [*map(self._effect, uses)]
        whole, last = 0, dict[str, Use | None]()
        for bits in effects:
            whole |= bits
        for use, bits in zip(uses, effects, strict=True):
            repeats = bool(whole) and _may_repeat(use.node)
            self._before[use.node] = whole if repeats else so_far
            self._last_write[use.node] = None if repeats else last.get(use.name)
            so_far |= bits
            if bits and use.name in self._bits:
                last[use.name] = use
            elif bits:
                last = {name: each for name, each in last.items() if not self._bits[name] & bits}

    def _position(self, use: Use) -> int:
        """As they run: a write after its value, a call after its arguments."""
        change = self.subject.change_at.get(use.node) if use.owner is not None else None
        around = change or (use.parent if use.is_write or use.is_call else None)
        return around.end_byte + 1 if around else use.node.start_byte

    def _effect(self, use: Use) -> int:
        if self._reaches_children(use):  # One of them may emit at once.
            return self._any_time
        callee = self._timing.callee(use)
        is_run = callee and not self._timing.is_handed_out(use)
        return self._written[callee] if is_run else self._own_bits(use)

    def _reaches_children(self, use: Use) -> bool:
        shared = self.subject.shared(use.name)
        return use.name == "$refs" or bool(shared and shared.asks_for)

    @cached_property
    def _on_entry(self) -> dict[Owner, int]:
        seeds: dict[Owner, int] = dict.fromkeys(self._unannounced, self._any_time)
        created = self.subject.definition.hooks.get("created")
        if self.subject.creators[:1] == [created]:
            seeds[created] = 0
        self._add_bubbling(seeds)
        for use in self._component.uses:
            if (callee := self._timing.callee(use)) and use.owner is not None:
                seeds[callee] = seeds.get(callee, 0) | self._before[use.node]
        edges = {each: self._timing.mentioned_by(each) for each in self._timing.owners}
        return spread_bits(seeds, edges)

    def _add_bubbling(self, seeds: dict[Owner, int]) -> None:
        """One event may reach several handlers before React renders."""
        holders = (
            e
            for each in self._component.elements
            if not is_native(tag_of(each))
            for e in each.ancestors
        )
        around_components = {*holders}
        for element, listener in self._listeners:
            is_shared = element in around_components or (
                element.directive("model") and not listener.event.startswith("key")
            )
            seeds[listener] = seeds.get(listener, 0) | (self._any_time if is_shared else 0)
            for holder in (element, *element.ancestors):
                for other in (each for each in holder.listeners if each is not listener):
                    if other.event == listener.event or not is_native(tag_of(holder)):
                        seeds[other] = seeds.get(other, 0) | self._written[listener]
                        seeds[listener] |= (
                            self._written[other] if other.event == listener.event else 0
                        )

    @cached_property
    def _kept(self) -> list[Owner]:
        """The methods that other code holds, and calls outside any render."""
        handed = filter(self._timing.is_handed_out, self._component.uses)
        return [self._timing.callee(use) for use in handed if not self._is_of_a_render(use)]

    def _is_of_a_render(self, use: Use) -> bool:
        """Whether it is in a function that each render makes, for a child to call as it renders."""
        is_rendered = use.owner in self.subject.rendering
        return is_rendered and (self._timing.callee(use) is None or self.subject.renders_with(use))

    @cached_property
    def _late(self) -> dict[Owner, None]:
        definition = self.subject.definition
        later = (
            use for use in self._component.uses if use.is_later and not self._is_of_a_render(use)
        )
        starts = [*filter(None, map(self._timing.callee, later)), *self._kept]
        if self.is_observed:
            starts += [each for each in definition.hooks.values() if each.name != "created"]
            starts += [e for e in definition.computed.values() if self.homes[e.name] == "getter"]
            starts += definition.watchers
        return reachable(starts, self._runs_again)

    def _runs_again(self, owner: Owner) -> list[Owner]:
        """A value of the render is not worked out again by what reads it."""
        return [each for each in self._timing.mentioned_by(owner) if not self._is_value(each)]

    def _is_value(self, owner: Owner) -> bool:
        is_getter = (
            isinstance(owner, Member) and self.subject.definition.computed.get(owner.name) is owner
        )
        return (
            isinstance(owner, Member)
            and is_getter
            and self.homes[owner.name] in ("derived", "memo")
        )

    def is_late(self, use: Use) -> bool:
        if self._is_value(use.owner) or use.owner is None:
            return False
        return use.is_later or use.owner in self._late

    def _dirty(self, use: Use) -> int:
        if use.owner is None or self._is_value(use.owner):
            return self._before[use.node] if use.is_later else 0
        return self._before[use.node] | self._on_entry[use.owner]

    @cached_property
    def _sources(self) -> dict[Owner, int]:
        """The state on which each owner depends; a further bit stands for any service."""
        own: dict[Owner, int] = dict.fromkeys(self._timing.owners, 0)
        for use in self._component.uses:
            own[use.owner] |= (
                self._service if use.name in services.NAMES else self._bits.get(use.name, 0)
            )
        return spread_bits(own, self._timing.mentioning)

    @property
    def _service(self) -> int:
        return 1 << 2 * len(self._bits)

    def decide(self) -> Reads:
        stale: dict[str, list[Use]] = defaultdict(list)
        recomputed: set[str] = set()
        for use in self._component.uses:
            home = self.homes.get(use.name)
            if home == "state":
                is_stale = self.is_late(use) or self._dirty(use) & self._bits[use.name]
                is_stale = is_stale and use.is_read
            elif home in ("derived", "memo"):
                sources = self._sources[self.subject.definition.computed[use.name]]
                is_outside = use.owner not in self.subject.rendering and use.is_read
                moved = 0 if self._starts_an_event(use) else self._service
                is_behind = is_outside and sources & (self._dirty(use) | moved)
                recomputed |= {use.name} if is_behind else set()
                is_stale = is_behind or (self.is_late(use) and use.is_read)
            else:
                is_stale = (home == "prop" or use.name == "$emit") and self.is_late(use)
            stale[use.name] += [use] if is_stale else []
        return self._resolve(stale, recomputed)

    @cached_property
    def _outside_renders(self) -> dict[Owner, None]:
        """What an event, a hook or a watcher runs."""
        rendering = self.subject.rendering
        starts = [each for each in self._timing.owners if each not in rendering]
        return reachable([*starts, *self._late], self._runs_again)

    def _starts_an_event(self, use: Use) -> bool:
        """Whether no code of the app can have run between the last render and this read."""
        listener, element = use.owner, use.element
        if not (isinstance(listener, Listener) and element) or use.is_later:
            return False
        inner = all_elements(element.children)
        calls = (e for top in listener.statements for e in syntax.walk(top) if e.type in _CALLS)
        return (
            self._is_discrete(element, listener)
            and len(listener.statements) == len(element.listeners) == 1
            and all(is_native(tag_of(e)) and e.tag != "slot" and not e.listeners for e in inner)
            and not element.directives
            and all(each.end_byte > use.node.start_byte for each in calls)
        )

    def _of_services(self) -> Iterator[Use]:
        """A store or a language may have changed since the render, whenever other code runs."""
        for use in self._component.uses:
            hook, owner = self.subject.hook_at(use), use.owner
            if isinstance(owner, Member) and self.homes.get(owner.name) == "inline":
                continue  # Its readers each say when it runs.
            is_outside = owner in self._outside_renders and not self._is_value(owner)
            if hook and hook.reads == "$route":
                is_live = self.is_late(use)
            elif (hook and hook.reads) or self.homes.get(use.name) == "inline":
                is_live = (is_outside and not self._starts_an_event(use)) or self.is_late(use)
            else:
                continue
            if is_live:
                yield use

    def _resolve(self, stale: dict[str, list[Use]], recomputed: set[str]) -> Reads:
        getters, named = {*self._always_live()}, dict[Node, Node]()
        again = self._with_their_sources(recomputed)
        getters |= again
        for name, uses in stale.items():
            reads = [use for use in uses if not self._is_update(use)]
            writes = [None if name in getters else self._just_written(use) for use in reads]
            if all(writes):
                named |= {
                    use.node: write for use, write in zip(reads, writes, strict=True) if write
                }
            else:
                getters.add(name)
        live = [use for uses in stale.values() for use in uses]
        live += () if self.is_observed else self._of_services()
        self._check(live)
        computed = frozenset(again & self.subject.definition.computed.keys())
        return Reads(frozenset(e.node for e in live), frozenset(getters), computed, named)

    def _with_their_sources(self, names: set[str]) -> set[str]:
        """The computed values that are worked out again, and all that their getters read."""
        computed, component = self.subject.definition.computed, self._component

        def read_by(name: str) -> list[str]:
            uses = component.uses_in(computed[name]) if name in computed else []
            return [use.name for use in uses if use.name != SPELLING]

        found = reachable(sorted(names), read_by)
        for name in found:
            member = computed.get(name) or self.subject.definition.methods.get(name)
            home = self.homes.get(name)
            value = member and returned(member.node)
            is_short = value and len(syntax.bare_text(value)) <= _LONGEST_REPEATED
            if member and home not in ("module", "inline") and not (home == "derived" and is_short):
                why = f"`{name}` is shown, and also read right after a write to what it is made of."
                self.obstacles.append(self.subject.obstacle("read-after-write", member.node, why))
        return {name for name in found if self.homes.get(name) in ("state", "prop", "derived")}

    def _always_live(self) -> Iterator[str]:
        """A live state's setter runs an update at once, and renders as soon as Vue would."""
        computed, hurried = self.subject.definition.computed, 0
        for name in map(root_of, self.subject.definition.watchers):
            hurried |= (
                self._sources[computed[name]] if name in computed else self._bits.get(name, 0)
            )
        if "nextTick" in self._component.source.names:
            hurried = -1
        for use in self._component.uses:
            copy = self.copies.get(self.subject.change_at.get(use.node, use.node))
            if copy and (self._is_model(use.name) or not _is_simple_copy(copy)):
                yield use.name
            if self._own_bits(use) & hurried and self.is_late(use):
                yield use.name

    def _is_model(self, name: str) -> bool:
        return name in self._models

    @cached_property
    def _models(self) -> set[str]:
        """The fields that a kit's form validates."""
        tags = (each for each in self._component.elements if self.subject.app.kits.kit_for(each))
        given = (each.attribute("model") for each in tags)
        return {self._component.member_at(e.bound.node) or "" for e in given if e and e.bound}

    def _is_update(self, use: Use) -> bool:
        """A write that takes the old value from its setter, and so needs no getter."""
        if use.node in self.subject.change_at:
            return True
        value = syntax.field(use.parent, "right")
        return use.is_write and use.name in self._bits and (not value or value.type in _SIMPLE)

    def _just_written(self, use: Use) -> Node | None:
        """The assignment before it in a block around it, if nothing can write in between."""
        write = self._last_write.get(use.node)
        if write is None or use.is_write or write.parent.type != "assignment_expression":
            return None
        statement = outermost(write.parent).parent if write.is_write else None
        block = statement.parent if statement and statement.type == "expression_statement" else None
        if block is None or block.type != "statement_block":
            return None
        inner = syntax.walk(block, lambda each: each.type not in FUNCTIONS)
        has_pause = any(each.type in ("await_expression", "yield_expression") for each in inner)
        around = (e for e in syntax.ancestors(use.node) if e == block or e.type in FUNCTIONS)
        return write.parent if not has_pause and next(around, None) == block else None

    def _check(self, live: list[Use]) -> None:
        subject = self.subject
        for use in live:
            if use.owner in subject.rendering and not use.is_later and use.name != "$emit":
                why = f"`{use.name}` is read by code that runs both in a render and later."
                self.obstacles.append(subject.obstacle("read-after-write", use.node, why))
        replaced = sum(self._replaced.get(name, 0) for name in self._models)
        for use in self._component.uses if replaced else ():
            if self._reaches_children(use) and self._dirty(use) & replaced:
                why = "A form is used right after its model is replaced, and still has the old one."
                self.obstacles.append(subject.obstacle("read-after-write", use.node, why))


def _is_simple_copy(copy: Copy) -> bool:
    """Whether React may work out its update later, and twice."""
    given = [syntax.field(each, "index") for each in copy.steps]
    given += [
        syntax.field(copy.node, "right"),
        *syntax.arguments(copy.node)[copy.action == "$set" :],
    ]
    return all(each is None or each.type in _SIMPLE or _is_constant(each) for each in given)


def _is_constant(node: Node) -> bool:
    """A parameter or a variable of the template, outside any loop of the script."""
    return node.type == "identifier" and not _may_repeat(node)


def _may_repeat(node: Node) -> bool:
    for each in syntax.ancestors(node):
        is_loop = each.type in (
            "for_statement",
            "for_in_statement",
            "while_statement",
            "do_statement",
        )
        if is_loop or (each.type in FUNCTIONS and is_run_at_once(each)):
            return True
    return False
