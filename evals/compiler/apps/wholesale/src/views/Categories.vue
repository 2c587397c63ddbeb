<template>
  <div>
    <ul class="tree"><category-node :node="root" @added="notify(`Added under ${$event}`)" /></ul>
    <p>{{ leaves(root).join(', ') }}</p>
  </div>
</template>

<script>
import CategoryNode from '@/components/CategoryNode'

export default {
  components: { CategoryNode },
  data: () => ({ root: { name: 'Range', children: [{ name: 'Pantry', children: [{ name: 'Grains' }, { name: 'Oils' }] }, { name: 'Dairy' }] } }),
  methods: { leaves (node) { return node.children ? node.children.flatMap(this.leaves) : [node.name] } }
}
</script>

<style scoped>
.tree >>> li { list-style: none; margin: 4px 0; }
.tree >>> .add { margin-left: 8px; font-size: 11px; }
</style>
