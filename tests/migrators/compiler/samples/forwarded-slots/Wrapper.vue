<template>
  <grid><template v-for="(_, name) in $scopedSlots" #[name]="scope"><slot :name="name" v-bind="scope" /></template></grid>
</template>

<script>
import Grid from './Grid.vue'

export default { components: { Grid } }
</script>
