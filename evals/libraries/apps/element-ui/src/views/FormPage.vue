<template>
  <el-form ref="form" :model="plant" label-width="90px">
    <el-steps :active="step" finish-status="success">
      <el-step v-for="title in ['Name', 'Pot', 'Done']" :key="title" :title="title" />
    </el-steps>
    <el-form-item label="Name" prop="name" required>
      <el-autocomplete id="name" v-model.trim="plant.name" :fetch-suggestions="suggest" :debounce="0" @select="step = 1">
        <template v-slot="{ item }">{{ item.value }} <stock-badge :count="item.stock" /></template>
      </el-autocomplete>
    </el-form-item>
    <el-form-item label="Pot" prop="pot" :rules="{ required: true, message: 'Pick a pot', trigger: 'change' }">
      <pot-picker v-model="plant.pot" />
    </el-form-item>
    <el-form-item v-for="(tag, index) in plant.tags" :key="index" label="Tag" :prop="`tags.${index}.text`" required>
      <el-input v-model="tag.text" class="tag"><el-button slot="append" class="drop" @click="plant.tags.splice(index, 1)">Drop</el-button></el-input>
    </el-form-item>
    <el-form-item v-show="step > 0" label="Bed">
      <el-cascader v-model="plant.bed" :options="beds" />
    </el-form-item>
    <component :is="plant.hardy ? 'el-checkbox' : 'el-switch'" v-model="plant.hardy" class="hardy" />
    <el-upload action="" :auto-upload="false" :file-list="files" :on-remove="(file, left) => (files = left)">
      <el-button slot="trigger" size="small">Photo</el-button>
      <span slot="tip">{{ files.length }} photos</span>
    </el-upload>
    <el-button id="add" @click="plant.tags.push({ text: '' })">Add a tag</el-button>
    <el-button id="save" @click="$refs.form.validate((valid) => (step = valid ? 3 : step))">Save</el-button>
    <pre>{{ JSON.stringify(plant) }}</pre>
  </el-form>
</template>

<script>
import PotPicker from '../components/PotPicker.vue'
import StockBadge from '../components/StockBadge.vue'
import { plants } from '../plants'

export default {
  components: { PotPicker, StockBadge },
  data: () => ({
    step: 0,
    files: [{ name: 'fern.png' }],
    beds: [{ value: 'n', label: 'North', children: [{ value: 1, label: 'First bed' }] }],
    plant: { name: '', pot: '', tags: [], bed: [], hardy: false },
  }),
  methods: {
    suggest(text, show) {
      show(plants().filter(({ name }) => name.includes(text)).map(({ name, stock }) => ({ value: name, stock })))
    },
  },
}
</script>
