<script lang="jsx">
import Badge from './Badge.vue'
import { log } from './log'
import { useTrace } from './useTrace'

export default {
  setup: () => useTrace(),
  methods: {
    tell() {
      log(this._vnode.children.length)
    },
  },
  render() {
    return (
      <p class="drawn">
        <input vModel={this.text} />
        <a id="drawn" href="#never" vOn:click_prevent={this.tell}>Link {this.text}</a>
        <Badge round={true} />
      </p>
    )
  },
}
</script>
