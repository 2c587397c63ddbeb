<template>
  <form @submit.prevent="fields.push({ id: fields.length + 1, text: '' })">
    <draggable v-model="fields" handle=".handle" draggable=".card">
      <div v-for="field in fields" :key="field.id" class="card">
        <span :id="`handle-${field.id}`" class="handle">Step {{ field.id }}</span>
        <input :id="`text-${field.id}`" v-model="field.text" />
      </div>
      <button id="add" slot="footer">Add a step</button>
    </draggable>
    <p>{{ fields.map((field) => field.text).join(' > ') }}</p>
  </form>
</template>

<script>
import draggable from 'vuedraggable'

export default {
  components: { draggable },
  data: () => ({ fields: [{ id: 1, text: 'Sow' }, { id: 2, text: 'Water' }] }),
}
</script>
