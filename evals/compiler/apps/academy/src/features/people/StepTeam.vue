<template>
  <div>
    <label v-for="option in ['Depot', 'Sales', 'Kitchen']" :key="option"><input v-model="choice" type="radio" :value="option" /> {{ option }}</label>
  </div>
</template>

<script>
import { computed } from 'vue';

export default {
  props: ['team'],
  setup(props, { emit }) {
    return { choice: computed({ get: () => props.team, set: (team) => emit('update:team', team) }) };
  },
};
</script>
