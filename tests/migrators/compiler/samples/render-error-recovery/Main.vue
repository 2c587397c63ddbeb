<template>
  <div>
    <profile :user="user" />
    <button id="load" @click="user = { name: 'Ada' + ++loads }">Load</button>
    <button id="clear" @click="user = null">Clear</button>
  </div>
</template>

<script>
import Profile from './Profile.vue'

export default { components: { Profile }, data: () => ({ user: null, loads: 0 }) }
</script>
