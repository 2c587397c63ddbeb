<template>
  <button id="inspect" @click="next">{{ Object.keys($data) }} {{ start }}</button>
</template>

<script>
import paging from './mixins/paging'

export default { mixins: [paging] }
</script>
