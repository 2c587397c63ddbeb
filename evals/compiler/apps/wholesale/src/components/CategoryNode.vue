<template>
  <li>
    <input v-if="editing" v-focus v-model.trim="node.name" @keyup.enter="editing = false">
    <span v-else @click="open = !open" @dblclick="editing = true">{{ node.children ? (open ? '−' : '+') : '·' }} {{ node.name }}</span>
    <a href="#" class="add" @click.prevent="add">add</a>
    <ul v-if="open && node.children">
      <category-node v-for="(child, i) in node.children" :key="i" :node="child" v-on="$listeners" />
    </ul>
  </li>
</template>

<script>
export default {
  name: 'CategoryNode',
  props: { node: Object },
  data: () => ({ open: true, editing: false }),
  methods: {
    add () {
      if (!this.node.children) this.$set(this.node, 'children', [])
      this.node.children.push({ name: 'Untitled' })
      this.$emit('added', this.node.name)
    }
  }
}
</script>
