<template>
  <div>
    <div class="toolbar">
      <base-input id="find" v-model="query.keyword" @input="lookUp"><b slot="prefix">Find </b></base-input>
      <span class="muted">visit {{ visits }}</span>
    </div>
    <data-table :data="rows" :columns="columns" :row-class="row => ({ owing: row.owed })">
      <template #since="{ row: { since } }">{{ since | date }}</template>
      <template #edit="{ row }"><base-button small class="edit" @click="$refs.editor.open(row)">Edit</base-button></template>
    </data-table>
    <pagination v-bind.sync="paging" :total="total" @pagination="query.page = paging.page; getList()" />
    <tenant-dialog ref="editor" @saved="onSaved" />
  </div>
</template>

<script>
import DataTable from '@/components/DataTable/index.vue';
import Pagination from '@/components/Pagination';
import list from '@/mixins/list';
import { debounce } from '@/utils';
import { listTenants } from '@/api';

export default {
  name: 'Tenants',
  components: { DataTable, Pagination, TenantDialog: () => import('./dialog') },
  mixins: [list],
  fetcher: listTenants,
  data: () => ({
    visits: 0,
    paging: { page: 1 },
    columns: ['name', 'email', 'since', 'edit'].map(key => ({ key, title: key.toUpperCase() }))
  }),
  activated() {
    this.visits += 1;
  },
  methods: {
    lookUp: debounce(function() {
      this.paging.page = 1;
      this.search();
    }, 100),
    onSaved(tenant) {
      this.rows.splice(this.rows.findIndex(row => row.id === tenant.id), 1, tenant);
    }
  }
};
</script>

<style scoped>
div /deep/ .owing { color: #c0392b; }
</style>
