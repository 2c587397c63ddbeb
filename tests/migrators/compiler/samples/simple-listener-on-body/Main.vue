<template>
  <div>
    <button id="watch" @click="watchClicks">Watch</button>
    <button id="stop" @click.stop="log('stopped')">Stop</button>
  </div>
</template>

<script>
import { log } from './log'
import { watchClicks } from './watch'

export default { methods: { log, watchClicks } }
</script>
