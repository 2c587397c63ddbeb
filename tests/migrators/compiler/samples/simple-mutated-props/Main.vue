<template>
  <div>
    <p>{{ user.name }} {{ tags.join() }} {{ other }}</p>
    <viewer :user="user" /><editor :user="user" :tags="tags" :count="1" />
    <button id="deep" @click="grow(user)">Grow</button>
    <button id="other" @click="other++">Other</button>
  </div>
</template>

<script>
import Editor from './Editor.vue'
import Viewer from './Viewer.vue'

export default {
  components: { Editor, Viewer },
  data: () => ({ user: { name: 'Ada', size: { height: 1 } }, tags: ['a'], other: 0 }),
  methods: {
    grow(person) {
      person.size.height++
    },
  },
}
</script>
