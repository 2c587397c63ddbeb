import { Bar } from 'vue-chartjs'
import { mixins } from 'vue-class-component'
import { Component, Prop, Watch } from 'vue-property-decorator'
import { log } from './log'

@Component
export default class Sales extends mixins(Bar) {
  @Prop({ default: 150 }) height!: number
  @Prop() total!: number
  label = `${this.total} at first`

  mounted() {
    this.draw()
  }

  @Watch('total')
  draw() {
    const data = { labels: [this.label], datasets: [{ data: [this.total] }] }
    this.renderChart(data, { animation: false, responsive: false })
    log(this.$data._chart.config.type, this.$data._chart.data.labels, this.total)
  }
}
