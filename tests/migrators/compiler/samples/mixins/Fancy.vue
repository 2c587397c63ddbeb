<script>
import Plain from './Plain.vue'
import { log } from './log'

export default { extends: Plain, computed: { look: () => 'fancy' }, mounted: () => log('fancy mounted') }
</script>
