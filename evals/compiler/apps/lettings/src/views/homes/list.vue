<template>
  <div>
    <div class="toolbar">
      <base-input v-model="query.keyword" placeholder="Street" clearable @keyup.enter="search" @clear="search" />
      <base-select v-model="query.kind" placeholder="Any kind" @change="search">
        <base-option v-for="kind in ['flat', 'house']" :key="kind" :value="kind" :label="kind | capitalize" />
      </base-select>
      <base-button id="reset" @click="resetQuery">Reset</base-button>
      <base-button v-role="['admin']" type="danger">Purge</base-button>
      <span v-if="selection.length">{{ selection.length }} chosen, {{ selection.reduce((sum, h) => sum + h.rent, 0) | money(0) }}</span>
    </div>
    <data-table v-loading="loading" :data="rows" :columns="columns" selectable @selection-change="selection = $event">
      <template slot="address" slot-scope="scope">
        {{ scope.$index + 1 }}. <router-link :to="'/homes/' + scope.row.id">{{ scope.row.address }}</router-link>
      </template>
      <template v-slot:rent="{ row }">{{ row.rent | money }}</template>
      <status-tag slot="status" slot-scope="{ row }" class="state" :ok="row.status" @click="row.status = 1 - row.status">{{ row.status | statusText }}</status-tag>
    </data-table>
    <pagination :total="total" :page.sync="query.page" :page-size="query.size" @pagination="getList" />
  </div>
</template>

<script>
import DataTable from '_c/DataTable';
import Pagination from '_c/Pagination';
import StatusTag from '_c/StatusTag';
import list from '@/mixins/list';
import { listHomes, removeHome } from 'api';

export default {
  name: 'HomeList',
  components: { DataTable, Pagination, StatusTag },
  filters: {
    statusText: status => ({ 0: 'Vacant', 1: 'Let' }[status])
  },
  mixins: [list],
  fetcher: listHomes,
  data() {
    return {
      query: { kind: undefined },
      selection: [],
      columns: [
        { key: 'address', title: 'Address' },
        { key: 'rent', title: 'Rent', sortable: true, width: 120 },
        { key: 'status', title: 'Status' },
        {
          key: 'actions',
          render: (h, { row }) => h('base-button', { class: 'remove', props: { small: true }, on: { click: () => this.remove(row) } }, 'Remove')
        }
      ]
    };
  },
  methods: {
    remove({ id, address }) {
      this.$confirm(`Remove ${address}?`)
        .then(() => removeHome(id))
        .then(() => {
          this.$toast('Removed');
          this.getList();
        })
        .catch(() => {});
    }
  }
};
</script>
