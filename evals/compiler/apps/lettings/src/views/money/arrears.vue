<template>
  <div>
    <label><input id="only" type="checkbox" :checked="onlyOwing" @change="onlyOwing = $event.target.checked"> Only those who owe</label>
    <table width="500">
      <tbody>
        <template v-for="tenant in tenants">
          <tr v-if="!onlyOwing || tenant.owed" :key="tenant.id" class="who" @click="toggle(tenant)">
            <td>{{ tenant.open ? '−' : '+' }} {{ tenant.name }}</td>
            <td><div class="bar" :style="{ width: share(tenant) + '%', 'background-color': tenant.owed > 400 ? 'crimson' : 'orange' }" /></td>
            <td>{{ format(tenant.owed) }}</td>
          </tr>
          <tr v-if="tenant.open" :key="`more-${tenant.id}`">
            <td colspan="3">
              {{ tenant.email }}
              <base-button small class="remind" :disabled="reminded[tenant.id]" @click.stop="remind(tenant.id)">{{ reminded[tenant.id] ? 'Reminded' : 'Remind' }}</base-button>
            </td>
          </tr>
        </template>
      </tbody>
    </table>
  </div>
</template>

<script>
import { listTenants } from 'api';

export default {
  beforeRouteEnter(to, from, next) {
    listTenants({ size: 50 }).then(res => next(vm => vm.setRows(res.data.rows)));
  },
  data() {
    return { tenants: [], onlyOwing: false, reminded: {} };
  },
  methods: {
    setRows(rows) {
      this.tenants = rows.sort((a, b) => b.owed - a.owed);
    },
    format(value) {
      return this.$options.filters.money(value);
    },
    share({ owed }) {
      return Math.round((100 * owed) / this.tenants[0].owed);
    },
    toggle(tenant) {
      this.$set(tenant, 'open', !tenant.open);
    },
    remind(id) {
      this.reminded[id] = true;
      this.$forceUpdate();
    }
  }
};
</script>

<style scoped>
td { width: 33%; }
.bar { height: 10px; }
</style>
