<template>
  <base-form ref="form" :model="form" :rules="rules" @submit="save">
    <base-form-item label="Address" prop="address"><base-input id="address" v-model="form.address" maxlength="30" /></base-form-item>
    <base-form-item label="Rent" prop="rent"><base-input id="rent" v-model.number="form.rent" type="number" /> a year: {{ form.rent * 12 | money }}</base-form-item>
    <base-form-item label="Town">
      <select id="town" v-model="form.town">
        <option disabled value="">Choose</option>
        <option v-for="(wards, town) in towns" :key="town">{{ town }}</option>
      </select>
      <select id="ward" v-model="form.ward" :disabled="!form.town">
        <option v-for="ward in towns[form.town]" :key="ward.code" :value="ward">{{ ward.name }}</option>
      </select>
      {{ form.ward && form.ward.code }}
    </base-form-item>
    <base-form-item label="Furnished"><input id="furnished" v-model="form.furnished" type="checkbox" true-value="Y" false-value="N"> {{ form.furnished }}</base-form-item>
    <base-button native-type="submit" type="primary">Save</base-button>
    <base-button id="clear" @click="$refs.form.resetFields()">Clear</base-button>
    <em v-if="dirty"> not saved</em>
  </base-form>
</template>

<script>
const blank = { address: '', rent: '', kind: 'flat', town: '', ward: null, furnished: 'N' };

export default {
  beforeRouteLeave(to, from, next) {
    if (!this.dirty) return next();
    this.$confirm('Leave without saving?').then(() => next(), () => next(false));
  },
  data() {
    return {
      form: Object.assign({}, blank),
      dirty: false,
      towns: Object.freeze({
        Ashby: [{ code: 'A1', name: 'Old Town' }, { code: 'A2', name: 'Mill End' }],
        Brill: [{ code: 'B1', name: 'Harbour' }]
      }),
      rules: {
        address: [{ required: true, message: 'Needed' }],
        rent: [{ test: this.isFair, message: 'At least 300' }]
      }
    };
  },
  watch: {
    'form.town'(town) {
      this.form.ward = this.towns[town][0];
    },
    form: { deep: true, handler() { this.dirty = true; } }
  },
  methods: {
    isFair: rent => typeof rent === 'number' && rent >= 300,
    save() {
      this.$refs.form.validate(async ok => {
        if (!ok) return;
        await this.$api.saveHome(this.form);
        this.dirty = false;
        this.$router.push({ name: 'HomeList' });
      });
    }
  }
};
</script>
