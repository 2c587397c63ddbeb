<template>
  <div>
    <input id="nested" v-model="form.user.name" /><input id="new-key" v-model="form[field]" />
    <input v-for="(cell, index) in cells" :key="index" v-model="cells[index]" class="cell" />
    <input v-for="task in tasks" :key="task.id" v-model="task.done" class="done" type="checkbox" />
    <input id="typed" v-model="secret" :type="kind" /><button id="kind" @click="kind = 'text'">Show</button>
    <sizer v-bind.sync="box" />
    <p>{{ JSON.stringify($data) }}</p>
  </div>
</template>

<script>
import Sizer from './Sizer.vue'

export default {
  components: { Sizer },
  data: () => ({ form: { user: { name: '' } }, field: 'extra', cells: ['', ''], tasks: [{ id: 1 }], secret: '', kind: 'password', box: { boxWidth: 1 } }),
}
</script>
