<template>
  <section>
    <h1>Your loans</h1>
    <label>
      Keep for
      <select id="days" v-model.number="days">
        <option v-for="choice in [3, 7, 14]" :key="choice" :value="choice">{{ choice }} days</option>
      </select>
    </label>
    <p>To pay: {{ total | money }}</p>
    <tool-card v-for="tool in loans" :key="tool.id" :tool="tool">
      <button class="return" @click="$store.commit('giveBack', tool)">Return it</button>
    </tool-card>
  </section>
</template>

<script>
import { mapGetters } from 'vuex'
import ToolCard from '../components/ToolCard.vue'

export default {
  components: { ToolCard },
  data: () => ({ days: 7 }),
  computed: {
    ...mapGetters(['loans']),
    total() {
      return this.loans.reduce((sum, tool) => sum + tool.centsPerDay * this.days, 0)
    },
  },
}
</script>
