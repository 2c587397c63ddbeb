<template>
  <div>
    <p>{{ $t('cart.count', { count, name: 'A & {count}' }) }} {{ $t('cart.empty') }}</p>
    <p :title="$t('no:such.key')">{{ $t('only.english') }} in {{ $i18n.locale }}</p>
    <button id="more" @click="count++">More</button>
    <button id="german" @click="speak('de-AT')">German</button>
    <button id="french" @click="speak('fr')">French</button>
    <Old />
  </div>
</template>

<script>
import Old from './Old.vue'
import { log } from './log'

export default {
  components: { Old },
  data: () => ({ count: 1 }),
  methods: {
    speak(language) {
      this.$i18n.locale = language
      log(this.$t('cart.count', { count: 0, name: null }))
    },
  },
}
</script>
