<template>
  <Panel>
    <Loader v-slot="{ pending, result, error, retry }" :load="find" :arg="$route.params.id">
      <p v-if="pending">Loading…</p>
      <p v-else-if="error" class="error">{{ error.message }} <button @click="retry">Retry</button></p>
      <p v-else>{{ result.name }} of {{ result.team }} scored {{ result.scores.join(' / ') }}</p>
    </Loader>
    <small v-if="seen.length">Seen before: {{ seen }}</small>
    <template #actions><button @click="$router.push(`/learners/${Number($route.params.id) + 1}`)">Next</button></template>
  </Panel>
</template>

<script>
import { delay } from '@/domain';
import Loader from '@/ui/Loader';

export default {
  components: { Loader },
  beforeRouteUpdate(to, from, next) {
    this.seen.push(from.params.id);
    next();
  },
  data: () => ({ seen: [] }),
  methods: {
    async find(id) {
      await delay(60);
      return this.$store.state.learners[id - 1] ?? Promise.reject(new Error(`No learner ${id}`));
    },
  },
};
</script>
