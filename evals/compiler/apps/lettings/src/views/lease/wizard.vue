<template>
  <div>
    <ol class="steps"><li v-for="(s, i) in steps" :key="s" :class="{ done: i < at, now: i === at }">{{ s }}</li></ol>
    <keep-alive>
      <component :is="'step-' + steps[at]" ref="step" :lease="lease" @change="Object.assign(lease, $event)" />
    </keep-alive>
    <p style="color: #c0392b">{{ problem }}</p>
    <base-button id="previous" :disabled="!at" @click="at -= 1">Back</base-button>
    <base-button v-if="at < steps.length - 1" id="onward" type="primary" @click="next">Next</base-button>
    <base-button v-else id="sign" type="primary" @click="$toast('Signed for ' + lease.people.join(' & '))">Sign</base-button>
  </div>
</template>

<script>
import StepPeople from './StepPeople';
import StepTerms from './StepTerms';

const StepReview = {
  props: ['lease'],
  render(h) {
    return h('pre', { style: { background: '#fff' } }, JSON.stringify(this.lease, null, 1));
  }
};

export default {
  components: { StepPeople, StepTerms, StepReview },
  data() {
    return { steps: ['people', 'terms', 'review'], at: 0, problem: '', lease: { people: [], months: 12, deposit: 0 } };
  },
  methods: {
    next() {
      this.problem = this.$refs.step.commit();
      if (!this.problem) this.at++;
    }
  }
};
</script>

<style scoped>
.steps li { display: inline-block; width: 90px; text-transform: capitalize; color: #999; }
.steps .done { color: green; }
.steps .now { color: #000; font-weight: bold; }
</style>
