<template>
  <div>
    <button id="add" @click="add">{{ open.length }} open</button>
    <p v-for="task in list" :key="task.id">
      <button class="toggle" @click="$store.commit('toggle', task.id)">{{ task.id }} {{ task.done }}</button>
      <button class="remove" @click="remove(task)">Remove</button>
    </p>
  </div>
</template>

<script>
import { mapGetters, mapMutations, mapState } from 'vuex'

export default {
  computed: { ...mapState({ list: (state) => state.tasks.list }), ...mapGetters(['open']) },
  methods: { ...mapMutations(['add', 'remove']) },
}
</script>
