<template>
  <div>
    <button v-for="option in Level" :key="option" :class="{ on: level === option }" @click="level = level === option ? '' : option">{{ option }}</button>
    <input v-model.number="ceiling" type="range" min="90" max="315" step="45" /> up to {{ ceiling | euros }} · visit {{ visits }}
    <Panel v-for="course in shown" :key="course.id">
      <template #title><router-link :to="`/courses/${course.id}`">{{ course.title }}</router-link></template>
      {{ course.fee | euros }}, {{ $t('seats', { n: course.seats - basket.includes(course.id) }) }}
      <button class="book" :aria-pressed="basket.includes(course.id)" @click="toggle(course.id)">Book</button>
    </Panel>
  </div>
</template>

<script lang="ts">
import { defineComponent } from 'vue';
import { mapMutations, mapState } from 'vuex';
import { courses, euros, Level } from '@/domain';
import { useQuery } from '@/use';

export default defineComponent({
  name: 'Catalogue',
  filters: { euros },
  setup: () => ({ level: useQuery('level'), Level }),
  data: () => ({ ceiling: 270, visits: 0 }),
  computed: {
    ...mapState(['basket']),
    shown() { return courses.filter((c) => c.fee <= this.ceiling && (!this.level || c.level === this.level)); },
  },
  activated() { this.visits++; },
  methods: { ...mapMutations(['toggle']) },
});
</script>
