<template>
  <div>
    <component :is="choices[at]" label="Given" class="chosen" @bump="bumps++">slot {{ bumps }}</component>
    <component :is="'h' + (at + 1)" :title="at">Heading</component>
    <component v-bind="at ? { is: 'any-tag', tag: 'i' } : { is: 'a', href: '#top' }">Link</component>
    <table><tbody><tr is="table-row" :cell="at" /></tbody></table>
    <any-tag id="any" tag="b" @click.native="bumps += 10" @ignored="bumps = -1">Any</any-tag>
    <button id="next" @click="at++">Next</button>
  </div>
</template>

<script>
import AnyTag from './AnyTag.vue'
import ClickCounter from './ClickCounter.vue'
import Note from './Note.vue'
import TableRow from './TableRow.vue'

export default {
  components: { AnyTag, ClickCounter, TableRow },
  data: () => ({ at: 0, bumps: 0, choices: ['click-counter', Note, 'ClickCounter', 'aside', null] }),
}
</script>
