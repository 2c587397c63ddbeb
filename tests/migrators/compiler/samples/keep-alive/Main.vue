<template>
  <div>
    <keep-alive :include="include" exclude="PaneC"><component :is="'pane-' + current" /></keep-alive>
    <keep-alive :max="2"><counter :key="current" :name="'keyed ' + current" /></keep-alive>
    <button v-for="name in ['a', 'b', 'c']" :id="'to-' + name" :key="name" @click="current = name">{{ name }}</button>
    <button id="drop" @click="include = ['PaneB']">Drop</button>
  </div>
</template>

<script>
import Counter from './Counter.vue'
import PaneA from './PaneA.vue'
import PaneB from './PaneB.vue'
import PaneC from './PaneC.vue'

export default {
  components: { Counter, PaneA, PaneB, PaneC },
  data: () => ({ current: 'a', include: ['PaneA', 'PaneB', 'PaneC'] }),
}
</script>
