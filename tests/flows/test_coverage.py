"""Coverage is counted on the source, and names the files and lines that never ran."""

import pytest

from tests.driving import User, tiny
from v2r.records.runs import Records

SEATS = """<template>
  <div>
    <h1>Seats of the 渡轮 🚢</h1>
    <p>{{ isFull && 'Sold out' }} {{ name ?? 'Nobody' }} {{ price(fare) }}</p>
    <p v-for="seat in held" :key="seat">{{ seat }}</p>
    <p v-for="deck in 2" :key="deck">Deck {{ deck }}</p>
    <Notice v-if="isFull" />
    <button v-else id="book" @click="book">Book</button>
  </div>
</template>

<script>
import Notice from '../Notice.vue'
import { price } from '../money'

export default {
  components: { Notice },
  data: () => ({ isFull: false, name: 'Ada', held: [], fare: 4 }),
  beforeDestroy() {
    this.held = []
  },
  methods: {
    price,
    book() {
      for (const seat of this.held) {
        this.$store.commit('release', seat)
      }
      this.$store.commit('book')
      if (!this.isFull) return
      this.name = 'Full'
    },
  },
}
</script>
"""
FILES = {
    "src/pages/Seats.vue": "\ufeff" + SEATS.replace("\n", "\r\n"),
    "src/Notice.vue": '<template>\n<p>No seats\n<b v-if="$route.query.a">left</b></p></template>',
    "src/money.js": """export function price(amount) {
  return amount < 0 ? 'refund' : `€${amount}`
}
export function uncalled() {}
""",
    "src/store.js": """import Vue from 'vue'
import Vuex from 'vuex'
Vue.use(Vuex)
export default new Vuex.Store({
  state: { booked: 0 },
  mutations: {
    book(state) { state.booked++ },
    release(state) { state.booked-- },
    ofAnotherPage(state) { state.booked = 0 },
  },
})
""",
    "src/App.vue": "<template><router-view /></template>",
    "src/main.js": """import Vue from 'vue'
import App from './App.vue'
import router from './router'
import store from './store'
new Vue({ router, store, render: h => h(App) }).$mount('#app')
""",
    "scenarios.json": '{"/": [{"click": "#book"}]}',
    "v2r.yaml": "acceptance: {scenarios: scenarios.json, explore: 0, min_coverage: 0.5}",
}


def test_what_never_ran_is_listed_with_its_source_and_a_least_share_can_be_required(tmp_path):
    user, app = User(tmp_path / "home"), tiny(tmp_path / "app", FILES)
    result = user.json("migrate", app, "--jobs", "1", status=1)
    records = Records(tmp_path / "home")
    run = records.load(records.entries()[-1].id)
    page = next(each for each in run.pages if each.route == "/")
    coverage = page.verdict.coverage
    assert coverage.missed == [
        "src/Notice.vue:2 template `<p>`",
        'src/Notice.vue:3 branch `v-if="$route.query.a"`',
        "src/money.js:2 branch `'refund'`",
        "src/pages/Seats.vue:4 branch `'Sold out'`",
        "src/pages/Seats.vue:4 branch `'Nobody'`",
        'src/pages/Seats.vue:5 loop body `v-for="seat in held"`',
        'src/pages/Seats.vue:7 branch `v-if="isFull"`',
        "src/pages/Seats.vue:19 function `beforeDestroy() {`",
        "src/pages/Seats.vue:26 loop body `this.$store.commit('release', seat)`",
        "src/pages/Seats.vue:30 branch `this.name = 'Full'`",
        "src/store.js:8 function `release(state) { state.booked-- }`",
    ]
    assert (page.status, coverage.ran, coverage.total) == ("unverified", 10, 21)
    assert page.reason.startswith("Only 48% of the page's functions and branches ran")
    assert result["pages"][0]["coverage"] == pytest.approx(coverage.share, abs=0.01)
    assert not any(b"v2rRan" in each.read_bytes() for each in run.original.dist.rglob("*.js"))
