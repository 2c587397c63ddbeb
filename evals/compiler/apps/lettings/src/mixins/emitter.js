export default {
  methods: {
    dispatch(componentName, eventName, params) {
      let parent = this.$parent;
      while (parent && parent.$options.name !== componentName) {
        parent = parent.$parent;
      }
      if (parent) parent.$emit.apply(parent, [eventName].concat(params));
    }
  }
};
