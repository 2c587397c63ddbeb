<template>
  <div>
    <Frame><input v-for="name in names" :key="name" :slot="name" :placeholder="name"></Frame>
    <Frame><template v-for="name in names" #[name]>{{ name }}!</template></Frame>
    <Frame>
      <template v-for="(rows, name) in groups">
        <template v-if="name !== 'body'"><b v-for="row in rows" :key="row" :slot="name">{{ row }}</b></template>
        <p v-else :key="name">{{ rows.length }}</p>
      </template>
      <i slot="side">Side</i>
    </Frame>
    <Frame v-for="name in names" :key="name"><u :slot="name">Outer</u></Frame>
    <Forwarder><b slot="head">Passed on</b>So is the default slot</Forwarder>
    <button @click="next">Next</button>
  </div>
</template>

<script>
import Forwarder from './Forwarder.vue'
import Frame from './Frame.vue'

export default {
  components: { Forwarder, Frame },
  data: () => ({ names: ['head', 'foot'], groups: { head: ['a', 'b'], body: ['c'], foot: [] } }),
  methods: {
    next() {
      this.names = ['foot', 'side']
      this.groups = { head: ['b'], body: [], foot: ['d'] }
    },
  },
}
</script>
