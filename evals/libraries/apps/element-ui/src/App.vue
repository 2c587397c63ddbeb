<template>
  <el-container>
    <el-aside width="auto">
      <el-button id="fold" size="mini" @click="folded = !folded">Fold</el-button>
      <el-menu router :collapse="folded" :collapse-transition="false" :default-active="$route.path">
        <menu-entry v-for="entry in menu" :key="entry.name" :entry="entry" />
      </el-menu>
    </el-aside>
    <el-main>
      <portal-target name="notice" />
      <transition mode="out-in">
        <keep-alive include="ListPage"><router-view /></keep-alive>
      </transition>
    </el-main>
  </el-container>
</template>

<script>
import MenuEntry from './components/MenuEntry.vue'

const entries = (...names) => names.map((name) => ({ name }))

export default {
  components: { MenuEntry },
  metaInfo: { title: 'Home', titleTemplate: '%s | Nursery' },
  data: () => ({
    folded: false,
    menu: [...entries('form', 'overlay', 'list'), { name: 'more', below: entries('directives', 'validation', 'plugins') }],
  }),
}
</script>
