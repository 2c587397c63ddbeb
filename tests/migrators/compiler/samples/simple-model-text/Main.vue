<template>
  <div>
    <input id="plain" v-model="plain" /><input id="lazy" v-model.lazy="lazy" />
    <input id="trim" v-model.trim="trimmed" /><input id="number" v-model.number="number" />
    <input id="amount" v-model.number="amount" type="number" /><input v-model="amount" type="range" />
    <textarea id="area" v-model="area" />
    <p>{{ JSON.stringify([plain, lazy, trimmed, number, amount, area]) }}</p>
    <button id="reset" @click="plain = null; lazy = 'set'; number = 7; area = undefined">Reset</button>
  </div>
</template>

<script>
export default { data: () => ({ plain: '', lazy: '', trimmed: '', number: null, amount: 5, area: 'note' }) }
</script>
