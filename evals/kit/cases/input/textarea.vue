<template>
  <div style="width: 300px">
    <el-input id="grows" v-model="notes" type="textarea" :autosize="{ minRows: 2, maxRows: 4 }" resize="none" />
    <el-input v-model="notes" type="textarea" autosize placeholder="A placeholder that is too long to fit in a single row" />
    <el-input v-model="notes" type="textarea" :rows="3" maxlength="20" show-word-limit />
    <el-input v-model="notes" :type="type" />
    <button @click="type = 'textarea'">Type</button>
  </div>
</template>

<script>
export default { data: () => ({ notes: '', type: 'text' }) }
</script>

<steps>
fill #grows => Three rows of text are what this sentence should need in a field as narrow as this one is.
press Enter
press Enter
press Enter
click text=Type
fill #grows => Short
</steps>
