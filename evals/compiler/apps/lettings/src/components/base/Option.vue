<template>
  <li :class="{ chosen: select.selected === value }" @click.stop="select.pick(_self)">
    <slot>{{ label }}</slot>
  </li>
</template>

<script>
export default {
  name: 'BaseOption',
  inject: ['select'],
  props: ['value', 'label'],
  created() {
    this.select.options.push(this);
  },
  beforeDestroy() {
    const { options } = this.select;
    options.splice(options.indexOf(this), 1);
  }
};
</script>
