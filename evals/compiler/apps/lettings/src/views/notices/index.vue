<template>
  <div>
    <article v-for="notice in notices" :key="notice.id">
      <h3 @click="openId = openId === notice.id ? null : notice.id">{{ notice.title }}</h3>
      <transition @enter="grow" @after-enter="el => (el.style.height = '')">
        <div v-show="openId === notice.id" class="body" v-html="notice.html" />
      </transition>
    </article>
    <!-- Staff write notices with these placeholders. -->
    <p>Placeholders: <code v-pre>{{ tenant }}</code>, <code>{{ '{address}' }}</code></p>
  </div>
</template>

<script>
export default {
  data: function() {
    return { notices: [], openId: null };
  },
  created: function() {
    fetch(process.env.BASE_URL + 'data/notices.json')
      .then(res => res.json())
      .then(function(notices) {
        this.notices = notices;
        this.openId = notices[0]?.id ?? null;
      }.bind(this));
  },
  methods: {
    grow: function(el) {
      el.style.height = el.scrollHeight + 'px';
    }
  }
};
</script>

<style lang="scss" scoped>
.body { overflow: hidden; ::v-deep { b { color: crimson; } em { color: teal; } } }
</style>
