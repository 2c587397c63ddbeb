<template>
  <div class="inbox">
    <ul>
      <li v-for="thread in threads" :key="thread.who" class="thread" :style="thread === current && { fontWeight: 600 }" @click="select(thread)">
        {{ thread.who }} <sup v-if="thread.unread">new</sup>
      </li>
    </ul>
    <div v-if="current">
      <div ref="log" class="log">
        <p v-for="({ text, mine }, i) in current.lines" :key="i" :class="{ mine }">{{ text }}</p>
      </div>
      <textarea v-model="drafts[current.who]" @keydown.enter.exact.prevent="send" />
      <div class="muted">{{ 40 - (drafts[current.who] || '').length }} left</div>
    </div>
    <div v-else class="muted">Choose a conversation</div>
  </div>
</template>

<script>
export default {
  data() {
    return {
      current: null,
      drafts: {},
      threads: ['Ada', 'Bram', 'Chen'].map((who, i) => ({ who, unread: i < 2, lines: [{ text: `Hello, ${who} here` }, { text: 'Is anyone in?' }] }))
    };
  },
  computed: {
    unread() {
      return this.threads.filter(t => t.unread).length;
    }
  },
  watch: {
    unread(count) {
      this.$bus.$emit('unread', count);
    }
  },
  updated() {
    const { log } = this.$refs;
    if (log) log.scrollTop = log.scrollHeight;
  },
  methods: {
    select(thread) {
      this.current = thread;
      this.current.unread = false;
    },
    send() {
      let self = this;
      const thread = self.current;
      thread.lines.push({ text: self.drafts[thread.who], mine: true });
      self.drafts[thread.who] = '';
      setTimeout(function() {
        thread.lines.push({ text: 'Thanks!' });
        self.threads.sort((a, b) => b.lines.length - a.lines.length);
      }, 60);
    }
  }
};
</script>

<style scoped>
.inbox { display: grid; grid-template-columns: 160px 320px; }
.log { height: 100px; overflow: hidden; background: #fff; }
.mine { text-align: right; color: #2f5d8a; }
</style>
