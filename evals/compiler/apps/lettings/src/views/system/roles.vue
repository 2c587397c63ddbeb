<template>
  <div>
    <table border="1" cellpadding="4">
      <tr><td /><th v-for="right in rights" :key="right">{{ right }}</th></tr>
      <tr v-for="(granted, role) in grants" :key="role" :class="role">
        <th>{{ role }}</th>
        <td v-for="right in rights" :key="right"><input v-model="grants[role]" type="checkbox" :value="right" :disabled="role === 'admin'"></td>
      </tr>
    </table>
    <base-button id="undo" v-role="['admin']" :disabled="!changed" @click="grants = clone(saved)">Undo</base-button>
  </div>
</template>

<script>
import { clone } from '@/utils';

export default {
  data() {
    const saved = { admin: ['view', 'edit', 'pay'], agent: ['view'], guest: [] };
    return { rights: saved.admin, saved, grants: clone(saved) };
  },
  computed: {
    changed() {
      return JSON.stringify(this.saved) !== JSON.stringify(this.grants);
    }
  },
  methods: { clone }
};
</script>
