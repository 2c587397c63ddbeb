<template>
  <div>
    <greeting /><p>{{ $t('pair', ['a', 'b']) }} {{ $t('menu.back') }} {{ $t('absent') }} {{ $te('pair') }} {{ atStart }}</p>
    <p v-for="n in [0, 1, 5]" :key="n">{{ $tc('cars', n) }}</p>
    <p>{{ $d(new Date(0), 'short') }} {{ $n(1234.5, 'money') }}</p>
    <select v-model="$i18n.locale"><option>en</option><option>de</option></select>
    <button id="merge" @click="$i18n.mergeLocaleMessage('de', { absent: 'da' })">Merge</button>
  </div>
</template>

<script>
import Greeting from './Greeting.vue'

export default {
  components: { Greeting },
  data() {
    return { atStart: this.$t('hello', { name: 'start' }) }
  },
}
</script>
