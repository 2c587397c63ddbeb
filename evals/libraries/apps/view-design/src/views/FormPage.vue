<template>
  <Form ref="form" :model="plant" :rules="rules" :label-width="80">
    <name-item v-model="plant.name" />
    <FormItem label="Light" prop="light">
      <Select v-model="plant.light" class="light" @on-change="changes++">
        <Option v-for="light in ['Sun', 'Shade']" :key="light" :value="light">{{ light }}</Option>
      </Select>
    </FormItem>
    <FormItem label="Hardy"><i-switch v-model="plant.hardy" /></FormItem>
    <FormItem label="Stock"><counter v-model="plant.stock" /></FormItem>
    <Button id="save" type="primary" @click="$refs.form.validate((valid) => (saved = valid))">Save</Button>
    <Button id="reset" @click="$refs.form.resetFields()">Reset</Button>
    <pre>{{ plant }} saved: {{ saved }} changes: {{ changes }}</pre>
  </Form>
</template>

<script>
import Counter from '../components/Counter.vue'
import NameItem from '../components/NameItem.vue'

export default {
  components: { Counter, NameItem },
  data: () => ({
    saved: null,
    changes: 0,
    plant: { name: '', light: '', hardy: false, stock: 1 },
    rules: { name: [{ required: true, message: 'A name is needed', trigger: 'blur' }] },
  }),
}
</script>
