<template>
  <div>
    <div v-for="(person, i) in people" :key="i">
      <input v-model="people[i]" class="person" :placeholder="`Tenant ${i + 1}`">
      <a v-if="people.length > 1" class="drop" @click.prevent="$delete(people, i)">remove</a>
    </div>
    <a id="more" href="#" @click.prevent="people.push('')">Add a tenant</a>
  </div>
</template>

<script>
import step from './step';

export default {
  extends: step,
  data: () => ({ people: [''] }),
  methods: {
    check() {
      return this.people.every(Boolean) ? '' : 'Name every tenant';
    }
  }
};
</script>
