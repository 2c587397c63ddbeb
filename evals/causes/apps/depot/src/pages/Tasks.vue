<template>
  <main>
    <h1>Tasks</h1>
    <pre v-for="task in $store.getters.openTasks" :key="task.title">{{ task.title }}</pre>
    <input id="task" v-model="words" />
    <button id="add" @click="$store.dispatch('addTask', words)">Add</button>
  </main>
</template>

<script>
export default {
  data: () => ({ words: '' }),
}
</script>
