<template lang="pug">
  #page.wide
    //- a note for the author
    ul
      li(v-for="(item, index) in items" :key="item" :class="{ first: !index }") {{ item }}
    p(v-if="items.length > 1") Many #[b items]
    p(v-else)
      | Just
      | one
    button.add(@click="items.push('b')" type="button") Add
</template>

<script>
export default { data: () => ({ items: ['a'] }) }
</script>
