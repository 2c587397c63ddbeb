<template>
  <div>
    <component :is="choices[at]" label="Given" class="chosen" @bump="bumps++">slot {{ bumps }}</component>
    <component :is="'h' + (at + 1)" :title="at">Heading</component>
    <table><tbody><tr is="table-row" :cell="at" /></tbody></table>
    <button id="next" @click="at++">Next</button>
  </div>
</template>

<script>
import ClickCounter from './ClickCounter.vue'
import Note from './Note.vue'
import TableRow from './TableRow.vue'

export default {
  components: { ClickCounter, TableRow },
  data: () => ({ at: 0, bumps: 0, choices: ['click-counter', Note, 'ClickCounter', 'aside', null] }),
}
</script>
