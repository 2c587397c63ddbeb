<script setup>
import {
  getCurrentScope, isProxy, isReadonly, isShallow, onRenderTracked, onRenderTriggered, onServerPrefetch, proxyRefs,
  reactive, ref, shallowReadonly, shallowRef, useCssModule, useListeners, watchPostEffect,
} from 'vue'
import { log } from './log'

const state = reactive({ inner: { n: 0 } })
const view = shallowReadonly(state)
const plain = proxyRefs({ n: ref(1) })
const listeners = useListeners()
const classes = useCssModule()
const button = ref()

log(isReadonly(view), isReadonly(view.inner), isShallow(shallowRef()), isProxy(state), isProxy({}), getCurrentScope().active)
watchPostEffect(() => log('drawn', view.inner.n, button.value.textContent))
onRenderTracked(() => log('development only'))
onRenderTriggered(() => log('development only'))
onServerPrefetch(() => log('never in a browser'))

function save() {
  view.inner.n++
  plain.n++
  listeners.saved()
}
</script>

<template>
  <button ref="button" :class="classes.loud" @click="save">{{ view.inner.n }} {{ plain.n }} {{ Object.keys(listeners) }}</button>
</template>

<style module>
.loud { color: red }
</style>
