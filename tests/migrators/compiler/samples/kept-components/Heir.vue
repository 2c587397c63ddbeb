<script>
import Base from './Base.vue'
import { log } from './log'
export default { name: 'Heir', extends: Base, mounted() { log(this._vnode.elm === this.$refs.line) } }
</script>
