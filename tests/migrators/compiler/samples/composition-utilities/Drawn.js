import { h } from 'vue'

export default { props: ['n'], setup: (props) => () => h('b', { attrs: { title: 'drawn' } }, props.n) }
