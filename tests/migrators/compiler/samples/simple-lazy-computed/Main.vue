<template>
  <div>
    <profile :user="user" /><code-label :code="user && user.name" />
    <p v-if="user">{{ initial }}</p>
    <p>{{ user ? size : 'none' }} {{ user && size }}</p>
    <button id="load" @click="user = { name: 'ada', tags: ['x'] }">Load</button>
    <button id="shout" @click="said = loud">{{ said }}</button>
    <button id="clear" @click="user = null">Clear</button>
  </div>
</template>

<script>
import CodeLabel from './CodeLabel.vue'
import Profile from './Profile.vue'

export default {
  components: { CodeLabel, Profile },
  data: () => ({ user: null, said: '' }),
  computed: {
    initial() {
      return this.user.name[0]
    },
    size() {
      return this.user.tags.length
    },
    loud() {
      return this.user.name.toUpperCase()
    },
    unused() {
      return this.nothing.at.all
    },
  },
}
</script>
