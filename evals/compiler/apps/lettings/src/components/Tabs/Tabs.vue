<script>
export default {
  name: 'Tabs',
  props: ['value'],
  data() {
    return { panes: [] };
  },
  mounted() {
    this.panes = this.$children.filter(child => child.$options.name === 'TabPane');
  },
  render() {
    const heads = this.panes.map(pane => (
      <a class={{ tab: true, active: pane.name === this.value }} key={pane.name} onClick={() => this.$emit('input', pane.name)}>
        {pane.$slots.label || pane.label}
      </a>
    ));
    return (
      <div class="tabs">
        <nav>{heads}</nav>
        {this.$slots.default}
      </div>
    );
  }
};
</script>

<style scoped>
.tab { display: inline-block; padding: 6px 12px; }
.active { border-bottom: 2px solid #2f5d8a; }
</style>
