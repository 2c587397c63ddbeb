<template>
  <div>
    <p><button v-for="row in rows" :key="row.id" class="row" @click="row.on = !row.on">{{ row.on }}</button></p>
    <helped /><aliased /><assigned /><found /><shared />
    <button class="shared" @click="change">Change the module's object</button>
  </div>
</template>

<script>
import Aliased from './Aliased.vue'
import Assigned from './Assigned.vue'
import Found from './Found.vue'
import Helped from './Helped.vue'
import Shared from './Shared.vue'
import { settings } from './helpers'

export default {
  components: { Aliased, Assigned, Found, Helped, Shared },
  data: () => ({ rows: [{ id: 1, on: false }] }),
  methods: {
    change() {
      settings.theme = 'dark'
    },
  },
}
</script>
