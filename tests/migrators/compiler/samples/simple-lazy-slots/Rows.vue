<template>
  <ul :class="{ custom: $scopedSlots.row }">
    <li v-for="(item, index) in items" :key="item" class="row">
      <slot name="row" :item="item" v-bind="{ index }" row-class="striped">plain {{ item }}</slot>
    </li>
  </ul>
</template>

<script>
export default { props: { items: Array } }
</script>
