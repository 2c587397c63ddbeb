<template>
  <div>
    <form class="toolbar" @submit.prevent="report"><input id="job" v-model.trim="title" placeholder="What is wrong?"></form>
    <div class="board">
      <section v-for="(stage, at) in $options.STAGES" :key="stage">
        <h4>{{ stage }} ({{ jobsAt(at).length }})</h4>
        <transition-group name="fade" tag="ul">
          <li v-for="job in jobsAt(at)" :key="job.id" :class="{ urgent: job.urgent }">
            <button v-if="at > 0" class="left" @click="move({ job, by: -1 })">←</button>
            {{ job.title }}
            <button v-if="at < 2" class="right" @click="move({ job, by: 1 })">→</button>
          </li>
        </transition-group>
      </section>
    </div>
  </div>
</template>

<script>
import { mapGetters, mapMutations } from 'vuex';
import { ADD_JOB, MOVE_JOB } from '@/store/types';

export default {
  STAGES: ['Reported', 'Booked', 'Done'],
  data: () => ({ title: '' }),
  computed: mapGetters(['jobsAt']),
  methods: {
    ...mapMutations({ move: MOVE_JOB }),
    ...mapMutations([ADD_JOB]),
    report() {
      if (this.title) this[ADD_JOB](this.title);
      this.title = '';
    }
  }
};
</script>

<style lang="scss" scoped>
.board { display: flex; section { flex: 1; } }
ul { padding: 0; list-style: none; }
li { margin: 4px; padding: 6px; background: #fff; &.urgent { border-left: 3px solid crimson; } }
</style>
