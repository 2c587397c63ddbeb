<template>
  <div>
    <sales :total="total" />
    <plain :width="total * 10" />
    <heir :width="30" />
    <typed :total="total" />
    <button @click="total++">More</button>
  </div>
</template>

<script>
import 'chart.js'
import Heir from './Heir.vue'
import Plain from './plain'
import Sales from './Sales'
import Typed from './Typed.vue'

export default {
  components: { Heir, Plain, Sales, Typed },
  data: () => ({ total: 3 }),
}
</script>
