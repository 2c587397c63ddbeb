"""Random templates, each rendered with a series of awkward values."""

import json
from dataclasses import dataclass, replace
from random import Random

from tests.migrators.compiler.generated.page import page
from tests.migrators.compiler.harness.cases import Case, make_case

COMPONENTS = 30
STATES = 4
VALUES = {
    "flag": [True, False],
    "count": [0, 1, 3],
    "word": ["", "a", "b c", "0", "<i>", "汉😀"],
    "any": [None, 0, "", "false", False, True, 1.5, [1, "x"], {"k": None}],
    "list": [[], ["a"], ["b", "a", "c"], ["c", "b"], [0, ""]],
    "map": [{}, {"x": 1}, {"y": 0, "x": "s"}],
}
EXPRESSIONS = [
    *VALUES,
    *("!flag", "count > 1", "count - 1", "list.length", "list[0]", "map.x", "flag && word"),
    *("any || word", "count && list", "flag ? count : word", "`${word}!`", "word + count"),
    *("typeof any", "undefined", "null", "'{'", "list.map((word) => word + count)"),
]
TEXTS = [
    *("a", " b ", "c\n   d", " ", "\n  ", "  ", "&nbsp;", "&lt;e&gt;", "&amp;amp;", "{ f }"),
    *("'g\"", "\\n", "汉字", "😀 ", "// h", "/* i */", "`${j}`", "<!-- k */ -->", "&copy;", "\t"),
]
CLASSES = [
    *("word", "{ on: flag, 'x-y': count }", "[word, { off: !flag }]", "flag && 'on'", "map"),
    *("[flag ? 'a' : null, ['b']]", "{ [word || 'none']: any }"),
]
STYLES = [
    *("{ color: flag ? 'red' : null }", "{ 'font-size': count + 10 + 'px' }", "{ opacity: count }"),
    *("[{ top: 0 }, flag && { left: '1px' }]", "`margin-top: ${count}px`", "{ '--size': count }"),
    *("{ width: count }", "{ display: flag ? 'flex' : 'block' }"),
]
STATIC = [
    *('class="s  t"', 'style="color: blue; padding-left:2px"', 'title="a &quot;b&quot; {c}"'),
    *('tabindex="1"', "data-empty", 'aria-label="汉\\n"', 'lang="en"'),
]
BOUND = ["title", "data-value", "aria-hidden", "hidden", "draggable", "custom"]
CHILDREN = {
    "Box.vue": """<template>
  <div class="box" style="color: green" title="own">
    <b v-if="$slots.head"><slot name="head" /></b> <slot>empty</slot> {{ label }}
  </div>
</template>
<script>
export default { props: { label: { default: 'none' } } }
</script>
""",
    "Each.vue": """<template>
  <span><slot v-for="(each, at) in of" :each="each" :at="at">{{ at }}</slot></span>
</template>
<script>
export default { props: ['of'] }
</script>
""",
}
_COMPONENT = """<template>
  <div>{template}</div>
</template>

<script>
import Box from './Box.vue'
import Each from './Each.vue'
import {{ log }} from './log'

export default {{
  components: {{ Box, Each }},
  filters: {{ wrap: (value, mark = '*') => mark + value + mark }},
  props: {props},
  {state}
}}
</script>
"""
# Each calls for another shape of component.
_STATE = [
    ("methods: { log },", "log({})"),
    ("data: () => ({ last: null }),", "last = {}"),
    ("data: () => ({ seen: [] }),", "seen.push({})"),
]


@dataclass(frozen=True)
class _Writer:
    random: Random
    handler: str
    names: tuple[str, ...] = ()
    depth: int = 0

    def children(self) -> str:
        inner = replace(self, depth=self.depth + 1)
        return "".join(inner._node() for _ in range(self.random.randint(1, 5 - self.depth)))

    def _node(self) -> str:
        leaves = [self._text, self._text, self._interpolation, self._content]
        branches = [self._element, self._chain, self._loop, self._box, self._scoped_slot]
        return self.random.choice(leaves + branches * (self.depth < 4) * (4 // self.depth))()

    def _expression(self) -> str:
        return self.random.choice([*EXPRESSIONS, *self.names * 5])

    def _text(self) -> str:
        return self.random.choice(TEXTS)

    def _interpolation(self) -> str:
        filters = self.random.choice(["", "", "", " | wrap", " | wrap(count) | wrap"])
        return f"{{{{ {self._expression()}{filters} }}}}"

    def _content(self) -> str:
        directive = self.random.choice(["v-text", "v-html"])
        return f'<span {directive}="{self._expression()}"{self._attributes()}></span>'

    def _attributes(self, native: str = "") -> str:
        pick = self.random.choice
        modifier = pick(["", "", ".stop", ".self", ".capture", ".prevent"])
        action = self.handler.format(self._expression())
        choices = [
            pick(STATIC),
            f':class="{pick(CLASSES)}"',
            f':style="{pick(STYLES)}"',
            f':{pick(BOUND)}="{self._expression()}"',
            f'v-show="{self._expression()}"',
            f'data-act="{self.random.randrange(1000)}" @click{native}{modifier}="{action}"',
            'v-bind="map"',
        ]
        return "".join(f" {each}" for each in self.random.sample(choices, pick([0, 0, 1, 2, 3])))

    def _element(self, directive: str = "") -> str:
        tag = self.random.choice(["div", "span", "b", "pre", *["template"] * bool(directive)])
        attributes = "" if tag == "template" else self._attributes()
        return f"<{tag}{directive}{attributes}>{self.children()}</{tag}>"

    def _chain(self) -> str:
        directives = [f' v-if="{self._expression()}"']
        directives += [f' v-else-if="{self._expression()}"'] * self.random.randint(0, 1)
        directives += [" v-else"] * self.random.randint(0, 1)
        return self.random.choice(["", "\n"]).join(map(self._element, directives))

    def _loop(self) -> str:
        # A name that hides a prop has the prop's type, so that no expression can throw.
        item, key = self.random.choice(["item", "any"]), f"key{self.depth}"
        source = self.random.choice(["list", "map", "count", "word", "[1, 2]"])
        inner = replace(self, names=(*self.names, item, key))
        directive = f' v-for="({item}, {key}) in {source}"'
        directive += self.random.choice(["", "", f' v-if="{inner._expression()}"'])
        element = inner._element(directive)
        if element.startswith("<template") or self.random.random() < 0.4:
            return element
        return element.replace(directive, directive + inner._own_key(), 1)

    def _box(self) -> str:
        pick = self.random.choice
        head = pick(["", "<template #head>{}</template>", '<i slot="head">{}</i>'])
        label = pick(["", f' :label="{self._expression()}"', ' label="x"'])
        content = head.format(self.children()) + pick([self.children(), self.children(), ""])
        return f"<box{self._own_key()}{label}{self._attributes('.native')}>{content}</box>"

    def _scoped_slot(self) -> str:
        content = replace(self, names=(*self.names, "each", "at")).children()
        syntax = self.random.choice(["#default", "v-slot", "slot-scope"])
        slot = f'<template {syntax}="{{ each, at }}">{content}</template>'
        return f'<Each{self._own_key()} :of="list">{slot}</Each>'

    def _own_key(self) -> str:
        """Vue throws if keys repeat, and without them gives an instance another's slots."""
        parts = [
            f"'{self.random.random()}'",
            *(n for n in self.names if n.startswith(("key", "at"))),
        ]
        return f' :key="{" + ".join(parts)}"'


def templates(seed: int) -> Case:
    random = Random(seed)
    components = {}
    for number in range(COMPONENTS):
        state, handler = random.choice(_STATE)
        shown = {"last": "{{ last }}", "seen": "{{ seen }}"}.get(handler[:4], "")
        template = _Writer(random, handler).children() + shown
        components[f"Random{number}"] = _COMPONENT.format(
            template=template, props=list(VALUES), state=state
        )
    states = [{name: random.choice(each) for name, each in VALUES.items()} for _ in range(STATES)]
    files = page(components, json.dumps(states), 'v-bind="state"', pause=0)
    steps = [{"click": "#next"}] * (STATES - 1)
    steps.insert(1, {"click": "#tour"})
    return make_case(f"templates-{seed}", files | CHILDREN, steps)
