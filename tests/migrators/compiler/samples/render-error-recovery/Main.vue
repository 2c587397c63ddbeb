<template>
  <div>
    <profile :user="user" />
    <mistyped />
    <button id="load" @click="user = { name: 'Ada' + ++loads }">Load</button>
    <button id="clear" @click="user = null">Clear</button>
  </div>
</template>

<script>
import Mistyped from './Mistyped.vue'
import Profile from './Profile.vue'

export default { components: { Mistyped, Profile }, data: () => ({ user: null, loads: 0 }) }
</script>
