<template>
  <table>
    <thead><tr><th v-for="field in fields" :key="field"><slot :name="`head-${field}`">{{ field }}</slot></th></tr></thead>
    <transition-group tag="tbody" name="slide">
      <tr v-for="item in items" :key="item.id">
        <td v-for="field in fields" :key="field"><slot :name="field" v-bind="{ item, value: item[field] }">{{ item[field] }}</slot></td>
      </tr>
    </transition-group>
  </table>
</template>

<script setup>
defineProps({ items: Array, fields: Array });
</script>
