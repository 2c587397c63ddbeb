import { defineComponent } from 'vue';

/** Renderless: calls `load` whenever `arg` changes and hands the outcome to its slot. */
export default defineComponent({
  props: { load: { type: Function, required: true }, arg: null },
  data: () => ({ pending: true, result: null, error: null as Error | null }),
  watch: { arg: { immediate: true, handler: 'run' } },
  methods: {
    async run() {
      this.pending = true;
      this.error = null;
      try {
        this.result = await this.load(this.arg);
      } catch (error) {
        this.error = error as Error;
      } finally {
        this.pending = false;
      }
    },
  },
  render() { return this.$scopedSlots.default!({ ...this.$data, retry: this.run }) as any; },
});
