<template>
  <div>
    <p>{{ shallow.n }} {{ top.inner.n }} {{ state.raw.n }} {{ upper }} {{ alias }} {{ view.n }} {{ state.extra }}</p>
    <drawn :n="alias" /><late />
    <button id="silent" @click="silent">Silent</button>
    <button id="trigger" @click="trigger">Trigger</button>
    <button id="stop" @click="stop">Stop</button>
  </div>
</template>

<script>
import {
  customRef, defineAsyncComponent, del, effectScope, isReactive, isRef, markRaw, onScopeDispose, reactive,
  readonly, set, shallowReactive, shallowRef, toRaw, toRef, triggerRef, unref, watchSyncEffect,
} from 'vue'
import Drawn from './Drawn'
import { log } from './log'

export default {
  components: { Drawn, Late: defineAsyncComponent(() => import('./Late.vue')) },
  setup() {
    const shallow = shallowRef({ n: 0 })
    const top = shallowReactive({ inner: { n: 0 } })
    const state = reactive({ n: 0, raw: markRaw({ n: 0 }) })
    const alias = toRef(state, 'n')
    let text = 'a'
    const upper = customRef((track, trigger) => ({
      get: () => (track(), text.toUpperCase()),
      set: (value) => ((text = value), trigger()),
    }))
    const scope = effectScope()
    scope.run(() => {
      watchSyncEffect(() => log('scoped', state.n))
      onScopeDispose(() => log('disposed'))
    })
    const silent = () => {
      shallow.value.n++
      top.inner.n++
      state.raw.n++
      log(isRef(alias), unref(alias), isReactive(state), isReactive(state.raw), toRaw(state) === state)
    }
    const trigger = () => {
      triggerRef(shallow)
      upper.value = 'b'
      alias.value++
      set(state, 'extra', 'added')
    }
    const stop = () => {
      scope.stop()
      state.n++
      del(state, 'extra')
    }
    return { shallow, top, state, alias, upper, view: readonly(state), silent, trigger, stop }
  },
}
</script>
