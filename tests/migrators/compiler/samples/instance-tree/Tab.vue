<template>
  <button class="tab" :class="{ active: $parent.current === title }" @click="$parent.current = title">{{ title }} {{ owner }}</button>
</template>

<script>
export default {
  props: ['title'],
  computed: {
    owner() {
      let parent = this.$parent
      while (parent.$options.name !== 'Tabs') parent = parent.$parent
      return parent.$options.family
    },
  },
}
</script>
