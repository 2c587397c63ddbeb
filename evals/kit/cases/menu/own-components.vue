<template>
  <div style="width: 220px">
    <button id="fold" style="margin-left: 400px" @click="folded = !folded">Fold</button>
    <el-menu :collapse="folded" :collapse-transition="false" default-active="Leaf" @select="(...all) => $log('select', all[1])">
      <branch v-for="item in items" :key="item.name" :item="item" />
    </el-menu>
  </div>
</template>

<script>
const Caption = {
  functional: true,
  props: ['name'],
  render: (h, { props }) => [h('i', { class: `el-icon-menu ${props.name}` }), h('span', { slot: 'title' }, props.name)],
}

const Branch = {
  name: 'Branch',
  props: ['item'],
  render(h) {
    const { name, inside } = this.item
    const caption = h(Caption, { props: { name } })
    if (!inside) return h('div', [h('el-menu-item', { props: { index: name } }, [caption])])
    const branches = inside.map((item) => h(Branch, { key: item.name, props: { item } }))
    const props = { index: name, popperAppendToBody: true }
    return h('div', [h('el-submenu', { props }, [h('template', { slot: 'title' }, [caption]), ...branches])])
  },
}

export default {
  components: { Branch },
  data: () => ({
    folded: false,
    items: [{ name: 'Home' }, { name: 'Trunk', inside: [{ name: 'Twig', inside: [{ name: 'Leaf' }] }, { name: 'Bud' }] }],
  }),
}
</script>

<steps>
click .Bud
click #fold
hover .Home
hover .Trunk
hover .Twig
click .Leaf
hover #fold
wait 800
click #fold
</steps>
