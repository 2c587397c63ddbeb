<script lang="ts">
import { Pie } from 'vue-chartjs'
import { mixins } from 'vue-class-component'
import { Component, Prop } from 'vue-property-decorator'
import { log } from './log'

@Component
export default class Typed extends mixins(Pie) {
  @Prop() total!: number

  mounted() {
    log('typed', this.total, this.$refs.canvas.id)
  }
}
</script>
