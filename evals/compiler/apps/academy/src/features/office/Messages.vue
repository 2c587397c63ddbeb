<template>
  <Panel title="Tutor room">
    <div ref="log" class="log"><p v-for="(line, i) in lines" :key="i" :class="line.mine ? 'mine' : undefined">{{ line.text }}</p></div>
    <form @submit.prevent="send"><input v-model.trim="draft" /> <i v-if="away">Away {{ away }}×</i></form>
  </Panel>
</template>

<script>
export default {
  name: 'Messages',
  data: () => ({ away: 0, draft: '', lines: [{ text: 'Room 2 is free today.' }, { text: 'Handouts are printed.' }] }),
  watch: {
    lines() { this.$nextTick(() => (this.$refs.log.scrollTop = this.$refs.log.scrollHeight)); },
  },
  deactivated() { this.away += 1; },
  methods: {
    send() {
      if (!this.draft) return;
      this.lines.push({ text: this.draft, mine: true });
      this.draft = '';
      setTimeout(() => this.lines.push({ text: 'Noted, thanks.' }), 100);
    },
  },
};
</script>

<style scoped>
.log { height: 100px; overflow: hidden; }
.mine { text-align: right; }
</style>
