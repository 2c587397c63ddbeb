import { Component, Vue, Watch } from 'vue-property-decorator'
import { log } from './log'

@Component
export default class Counting extends Vue {
  count = 1

  get doubled() {
    return this.count * 2
  }

  @Watch('count')
  changed(count: number) {
    log(count)
  }
}
