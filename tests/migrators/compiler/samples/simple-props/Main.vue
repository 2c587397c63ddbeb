<template>
  <div>
    <user-badge name="Ada" :unread="unread" />
    <UserBadge name="Grace" role="admin" :unread="0" />
    <button id="next" @click="unread += 60">More mail</button>
  </div>
</template>

<script>
import UserBadge from './UserBadge.vue'

export default {
  components: { UserBadge },
  data: () => ({ unread: 0 }),
}
</script>
