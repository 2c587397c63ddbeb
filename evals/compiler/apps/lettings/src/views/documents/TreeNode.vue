<template>
  <li v-show="isFolder || node.name.includes(filter)">
    <input type="checkbox" v-model="node.ticked" @change="spread(node)">
    <span :class="isFolder ? 'folder' : 'file'" @click="isFolder ? (open = !open) : $emit('pick', node, depth)" v-html="marked"></span>
    <ul v-if="isFolder && open">
      <tree-node v-for="child in node.children" :key="child.name" v-bind="{ ...$props, node: child, depth: depth + 1 }" v-on="$listeners" />
    </ul>
  </li>
</template>

<script>
export default {
  name: 'tree-node',
  props: { node: Object, filter: String, depth: { type: Number, default: 0 } },
  data() {
    return { open: this.depth === 0 };
  },
  computed: {
    isFolder() {
      return !!this.node.children.length;
    },
    marked() {
      return this.filter ? this.node.name.replace(this.filter, '<mark>$&</mark>') : this.node.name;
    }
  },
  methods: {
    spread(node) {
      node.children.forEach(child => {
        child.ticked = node.ticked;
        this.spread(child);
      });
    }
  }
};
</script>
