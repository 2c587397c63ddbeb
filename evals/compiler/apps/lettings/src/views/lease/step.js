export default {
  props: { lease: Object },
  methods: {
    check: () => '',
    commit() {
      const problem = this.check();
      problem || this.$emit('change', { ...this.$data });
      return problem;
    }
  }
};
