<template>
  <div>
    <totals :bonus="5" /><direct /><todo-row v-for="todo in $store.state.todos" :key="todo.id" :todo="todo" />
    <button id="add" @click="add(2)">Add</button>
    <button id="later" @click="addLater(10)">Later</button>
    <button id="finish" @click="$store.commit('finish')">Finish</button>
    <reader />
  </div>
</template>

<script>
import { mapActions, mapMutations } from 'vuex'
import Direct from './Direct.vue'
import Reader from './Reader.vue'
import TodoRow from './TodoRow.vue'
import Totals from './Totals.vue'

export default {
  components: { Direct, Reader, TodoRow, Totals },
  methods: { ...mapMutations(['add']), ...mapActions(['addLater']) },
}
</script>
