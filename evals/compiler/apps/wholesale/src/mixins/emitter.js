export default {
  methods: {
    dispatch (name, event, ...args) {
      let parent = this.$parent
      while (parent && parent.$options.name !== name) parent = parent.$parent
      if (parent) parent.$emit(event, ...args)
    }
  }
}
