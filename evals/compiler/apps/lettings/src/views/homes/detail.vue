<template>
  <div v-if="home">
    <h2><img :src="require('@/assets/' + home.kind + '.svg')" :alt="home.kind" align="middle"> {{ home.address }}</h2>
    <tabs v-model="tab">
      <tab-pane name="facts" label="Facts">
        <dl>
          <template v-for="(value, key) in home.landlord">
            <dt :key="key + '-t'">{{ key | capitalize }}</dt>
            <dd :key="key + '-d'">{{ value }}</dd>
          </template>
        </dl>
      </tab-pane>
      <tab-pane name="notes" lazy>
        <span slot="label">Notes</span>
        <textarea v-model="draft" rows="2" @keydown.ctrl.enter="addNote" />
        <p v-for="note of notes" :key="note">{{ note }}</p>
      </tab-pane>
    </tabs>
    <router-link id="following" :to="{ path: `/homes/${Number(id) + 1}`, query: $route.query }">Next home</router-link>
  </div>
  <p v-else class="muted">Loading…</p>
</template>

<script>
import { Tabs, TabPane } from '_c/Tabs';

export default {
  components: { Tabs, TabPane },
  props: ['id'],
  data() {
    return { home: null, tab: this.$route.query.tab || 'facts', draft: '', notes: [] };
  },
  watch: {
    tab(tab) {
      this.$router.replace({ query: { ...this.$route.query, tab } });
    }
  },
  created() {
    this.$api.getHome(this.id).then(res => (this.home = res.data));
  },
  methods: {
    addNote() {
      this.notes.push(this.draft);
      this.draft = '';
    }
  }
};
</script>
