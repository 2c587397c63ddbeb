<template>
  <div>
    <tabs ref="tabs"><tab title="One" /><tab title="Two" /></tabs>
    <button id="count" @click="count">{{ $root.brand }} {{ titles }}</button>
  </div>
</template>

<script>
import Tab from './Tab.vue'
import Tabs from './Tabs.vue'

export default {
  components: { Tab, Tabs },
  data: () => ({ titles: '' }),
  methods: {
    count() {
      this.titles = this.$refs.tabs.$children.map((tab) => tab.title).join()
      this.$root.rename()
    },
  },
}
</script>
