<template>
  <canvas width="300" height="70" style="display: block" />
</template>

<script>
export default {
  props: { values: Array },
  watch: {
    values: { deep: true, handler: 'draw' }
  },
  mounted() {
    this.ctx = this.$el.getContext('2d');
    this.draw();
  },
  methods: {
    draw() {
      var that = this;
      that.ctx.clearRect(0, 0, 300, 70);
      this.values.forEach(function(value, i) {
        that.ctx.fillRect(i * 50, 70 - value, 30, value);
      });
    }
  }
};
</script>
