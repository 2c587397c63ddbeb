export default {
  data() {
    return { loading: false, rows: [], total: 0, query: { page: 1, size: 5, keyword: '' } };
  },
  created() {
    this.getList();
  },
  methods: {
    async getList() {
      this.loading = true;
      try {
        const { data } = await this.$options.fetcher(this.query);
        this.rows = data.rows;
        this.total = data.total;
      } finally {
        this.loading = false;
      }
    },
    search() {
      this.query.page = 1;
      this.getList();
    },
    resetQuery() {
      this.query = this.$options.data.call(this).query;
      this.query.size = 5;
      this.search();
    }
  }
};
