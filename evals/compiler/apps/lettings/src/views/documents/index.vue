<template>
  <div>
    <input id="filter" v-model="filter" placeholder="Filter">
    <ul><tree-node v-for="node in tree" :key="node.name" :node="node" :filter="filter" @pick="picked = arguments[0].name + ' at depth ' + arguments[1]" /></ul>
    <p>{{ picked }}</p>
    <p>Ticked: {{ ticked }}</p>
  </div>
</template>

<script>
import TreeNode from './TreeNode';

const node = (name, ...children) => ({ name, ticked: false, children });
const leaves = nodes => nodes.reduce((all, n) => all.concat(n.children.length ? leaves(n.children) : n), []);

export default {
  components: { [TreeNode.name]: TreeNode },
  data: () => ({
    filter: '',
    picked: '',
    tree: [node('Leases', node('2023', node('alder.pdf'), node('birch.pdf')), node('draft.doc')), node('Safety', node('gas.pdf'))]
  }),
  computed: {
    ticked() {
      return leaves(this.tree).filter(n => n.ticked).map(n => n.name);
    }
  }
};
</script>
