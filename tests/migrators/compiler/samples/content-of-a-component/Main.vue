<template>
  <div>
    <crumb v-text="place" />
    <crumb v-html="place" />
    <step v-text="place" />
    <component :is="tag" v-text="place" />
    <crumb>{{ place }}</crumb>
    <button id="next" @click="place = '<u>Barn</u>'; tag = 'crumb'">Next</button>
  </div>
</template>

<script>
import Crumb from './Crumb.vue'
import Step from './Step.vue'

export default {
  components: { Crumb, Step },
  data: () => ({ place: '<u>Yard</u>', tag: 'em' }),
}
</script>
