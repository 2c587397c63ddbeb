<template>
  <base-dialog :visible.sync="visible" :title="`Edit ${form.name}`" @closed="reset">
    <p v-for="key in ['name', 'email']" :key="key"><input :ref="key" v-model="form[key]" :name="key"></p>
    <template #footer><base-button id="keep" type="primary" @click="save">Keep</base-button></template>
  </base-dialog>
</template>

<script>
import { clone } from '@/utils';

export default {
  data() {
    return { visible: false, form: { name: '', email: '' } };
  },
  methods: {
    async open(row) {
      this.form = clone(row);
      this.visible = true;
      await this.$nextTick();
      this.$refs.name[0].select();
    },
    reset() {
      Object.assign(this.$data, this.$options.data());
    },
    save() {
      this.$emit('saved', this.form);
      this.visible = false;
    }
  }
};
</script>
