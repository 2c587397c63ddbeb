<template>
  <div>
    <top-bar />
    <tag-input v-model="tags" />
    <router-view />
  </div>
</template>

<script>
import TagInput from './library/TagInput.vue'
import TopBar from './library/TopBar.vue'

export default {
  components: { TagInput, TopBar },
  data: () => ({ tags: ['trees'] }),
}
</script>
