<template>
  <div v-if="!item.hidden" class="entry">
    <template v-if="item.children">
      {{ item.meta.title }}
      <menu-item v-for="child in item.children" :key="child.path" :item="child" :base="path" class="nested" />
    </template>
    <router-link v-else :to="path" tag="div" active-class="current" exact>{{ item.meta.title }}</router-link>
  </div>
</template>

<script>
export default {
  name: 'MenuItem',
  props: { item: { type: Object, required: true }, base: String },
  computed: {
    path() {
      return this.item.path ? this.base + '/' + this.item.path : this.base;
    }
  }
};
</script>

<style scoped>
.nested { padding-left: 12px; }
.current { color: #fff; }
</style>
