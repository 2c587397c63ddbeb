<template>
  <div>
    <Card>
      <template slot="title"><span slot="title">Inside a template</span></template>
      <p><b :slot="place">Inside an element</b></p>
    </Card>
    <Card>
      <template v-if="place"><span slot="title">A child all the same</span></template>
    </Card>
    <i slot="footer">Outside any component</i>
    <a download href="#">File</a>
    <p contenteditable draggable="true" spellcheck="false" hidden="hidden" align="center">Text</p>
    <ol start="2" reversed><li value="4">Fourth</li></ol>
    <div value="1" name="" title="" tabindex="" />
    <table border="0" cellspacing="0"><tr><th scope="col" colspan="0">Head</th></tr></table>
    <button id="move" @click="place = 'other'">Move</button>
  </div>
</template>

<script>
import Card from './Card.vue'

export default { components: { Card }, data: () => ({ place: 'title' }) }
</script>
