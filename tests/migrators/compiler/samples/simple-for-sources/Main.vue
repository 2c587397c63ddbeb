<template>
  <div>
    <each :source="count" /><each source="ab" /><each :source="{ a: 1, b: 2 }" /><each :source="null" />
    <each :source="new Set(['s', count])" /><each :source="[null, undefined, 0]" />
    <p><i v-for="n in 3" :key="n">{{ n }}</i><i v-for="n of count">{{ n }}</i></p>
    <p><i v-for="{ id, tag = 'none' } in rows" :key="id">{{ id }}{{ tag }}</i></p>
    <p><i v-for="([key, value], at) in Object.entries(rows[0])" :key="key">{{ at }}{{ key }}{{ value }}</i></p>
    <p><i v-for="row in rows" v-if="row.id > count - 1" :key="row.id">{{ row.id }}</i></p>
    <dl>
      <template v-for="(row, count) in rows">
        <dt :key="'t' + row.id">{{ count }}</dt>
        <dd v-for="row in row.id" :key="count + '-' + row">{{ row }}</dd>
      </template>
    </dl>
    <p><i v-for="row in rows" key="same">{{ row.id }}</i></p>
    <button id="next" @click="count = 2">Next</button>
  </div>
</template>

<script>
import Each from './Each.vue'

export default { components: { Each }, data: () => ({ count: 0, rows: [{ id: 1, tag: 'x' }, { id: 2 }] }) }
</script>
