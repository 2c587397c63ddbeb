<template>
  <div>
    <el-select ref="search" v-model="found" filterable remote default-first-option :remote-method="search" :loading="loading" @change="$log('found', $event)">
      <el-option v-for="name in names" :key="name" :label="name.toUpperCase()" :value="name" />
    </el-select>
    <el-select v-model="own" class="own" filterable :filter-method="filter" :popper-append-to-body="false">
      <el-option v-for="name in kept" :key="name" :value="name" />
      <p slot="empty">Nothing</p>
    </el-select>
    <button id="forget" @click="names = []">Forget</button>
    <button id="focus" @click.stop="$refs.search.focus()">Focus</button>
  </div>
</template>

<script>
export default {
  data: () => ({ found: '', names: [], loading: false, own: '', kept: ['ab', 'bc'] }),
  methods: {
    search(query) {
      this.$log('search', query)
      this.loading = true
      setTimeout(() => Object.assign(this, { loading: false, names: query === 'x' ? [] : [query, `${query}s`] }), 3000)
    },
    filter(query) {
      this.$log('filter', query)
      this.kept = ['ab', 'bc'].filter((name) => name.startsWith(query))
    },
  },
}
</script>

<steps>
options {"locale": null}
click #focus
type x
wait 3500
fill input => rope
wait 3500
press Enter
click #forget
click .own
type b
type b
press Backspace
click li >> text=bc
</steps>
