<script>
import Plain from './plain'

export default { extends: Plain, props: { chartId: { default: 'heir' } } }
</script>
