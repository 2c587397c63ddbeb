import { defineComponent, h } from 'vue';

export default defineComponent({
  props: { text: { type: String, required: true }, term: { type: String, default: '' } },
  setup: (props) => () => {
    const at = props.term ? props.text.toLowerCase().indexOf(props.term.toLowerCase()) : -1;
    const end = at + props.term.length;
    return h('span', at < 0 ? props.text : [props.text.slice(0, at), h('mark', props.text.slice(at, end)), props.text.slice(end)]);
  },
});
