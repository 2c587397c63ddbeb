<template>
  <div>
    <columns>
      <column v-for="name in names" :key="name" :label="name" />
      <hr />
      loose text
    </columns>
    <button @click="names.push('c')">Add</button>
  </div>
</template>

<script>
import Columns from './Columns'

const Column = { name: 'Column', props: ['label'], render: (h) => h('i', 'cell') }

export default { components: { Column, Columns }, data: () => ({ names: ['a', 'b'] }) }
</script>
