import { Line } from 'vue-chartjs'
import { log } from './log'

export default {
  extends: Line,
  mounted() {
    log('plain', this.$refs.canvas.width, typeof this.renderChart)
  },
}
