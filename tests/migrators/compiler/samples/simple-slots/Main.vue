<template>
  <div>
    <card />
    <card title="Prop"><template #title>Slot {{ n }}</template>Body {{ n }}<template v-slot:footer>Foot</template></card>
    <card><b slot="title">Old</b><i slot="title">{{ n }}</i><template slot="footer">Old foot</template> </card>
    <card><p v-if="n === 1">Sometimes</p><template v-if="n" #footer>Late foot</template></card>
    <card><b slot="nowhere">Lost</b><i v-for="each in n" :key="each">{{ each }}</i></card>
    <card>{{ n }}</card>
    <button id="next" @click="n++">Next</button>
  </div>
</template>

<script>
import Card from './Card.vue'

export default { components: { Card }, data: () => ({ n: 0 }) }
</script>
