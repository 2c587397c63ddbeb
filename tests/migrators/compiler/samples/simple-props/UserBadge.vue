<template>
  <p class="badge" :title="name + ' (' + role + ')'">
    {{ name }} is {{ role }}
    <b v-if="unread">{{ shown }}</b>
    <i v-else>all read</i>
  </p>
</template>

<script>
export default {
  name: 'UserBadge',
  props: { name: String, role: { type: String, default: 'guest' }, unread: Number },
  computed: {
    // Three digits do not fit.
    shown() {
      return this.unread > 99 ? '99+' : this.unread
    },
  },
}
</script>
