<template>
  <div class="cols">
    <Panel title="Design">
      <label><select v-model="learner"><option v-for="l in $store.state.learners" :key="l.id" :value="l">{{ l.name }}</option></select></label>
      <label><input id="wording" v-model="wording" size="40" /></label>
      <label><input v-model="framed" type="checkbox" /> Framed</label>
    </Panel>
    <Panel title="Preview" :style="framed && { outline: '4px double goldenrod' }">
      <p v-if="problem" class="error">{{ problem }}</p>
      <Wording v-else :text="wording" :values="learner" />
    </Panel>
  </div>
</template>

<script>
const Wording = {
  functional: true,
  render: (h, { props: { text, values } }) =>
    text.split(/\{\{ *(\w+) *\}\}/).map((part, i) => (i % 2 ? h('strong', { key: i }, values[part]) : h('span', { key: i }, part))),
};

export default {
  components: { Wording },
  data: (vm) => ({ learner: vm.$store.state.learners[0], wording: 'Awarded to {{ name }}', framed: false }),
  computed: {
    problem() {
      const unknown = [...this.wording.matchAll(/\{\{ *(\w+)/g)].find(([, key]) => !(key in this.learner));
      return unknown && `Unknown field ${unknown[1]}`;
    },
  },
};
</script>
