<template>
  <component :is="tag" class="panel">
    <h3 v-if="title || $scopedSlots.title"><slot name="title">{{ title }}</slot></h3>
    <slot />
    <footer v-if="$scopedSlots.actions"><slot name="actions" /></footer>
  </component>
</template>

<script lang="ts">
import Vue from 'vue';

export default Vue.extend({ props: { title: String, tag: { type: String, default: 'section' } } });
</script>

<style scoped lang="less">
@import '../theme/tokens.less';
.panel { margin-bottom: 10px; padding: 12px; border: 1px solid @rule; background: white; :deep(label) { display: block; margin: 5px 0; } }
h3 { margin: 0 0 8px; }
footer { border-top: 1px solid @rule; padding-top: 6px; margin-top: 6px; }
</style>
