<template>
  <div><app-banner /><tree-node :depth="2" /><Button /><button>native</button><unknown-tag size="1">custom</unknown-tag></div>
</template>

<script>
import Banner from './Banner.vue'
import TreeNode from './tree-node.vue'

export default { components: { 'app-banner': Banner, TreeNode, Button: Banner } }
</script>
