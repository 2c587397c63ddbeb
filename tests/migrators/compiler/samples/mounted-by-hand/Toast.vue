<template>
  <p v-show="visible" class="toast" :class="kind" @click="$emit('close')">{{ text }} from {{ $parent.count }}</p>
</template>

<script>
import { log } from './log'

export default { props: ['text'], data: () => ({ visible: false, kind: 'plain' }), destroyed: () => log('destroyed') }
</script>
