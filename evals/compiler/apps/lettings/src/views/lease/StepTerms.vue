<template>
  <div>
    <input id="months" v-model.number="months" type="range" min="6" max="24" step="6"> {{ months }} months<br>
    <input id="deposit" v-model.lazy.number="deposit"> {{ deposit / lease.people.length | money }} each
  </div>
</template>

<script>
import step from './step';

export default {
  extends: step,
  data() {
    const { months, deposit } = this.lease;
    return { months, deposit };
  }
};
</script>
