<template>
  <div>
    <div class="toolbar tabs">
      <w-button v-for="pane in panes" :key="pane.name" :primary="pane.name === value" @click="$emit('input', pane.name)">{{ pane.label }}</w-button>
    </div>
    <slot />
  </div>
</template>

<script>
export default {
  props: ['value'],
  data: () => ({ panes: [] }),
  mounted () { this.panes = this.$children.filter(child => child.$options.name === 'WPane') }
}
</script>
