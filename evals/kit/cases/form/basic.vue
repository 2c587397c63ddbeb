<template>
  <el-form ref="form" :model="form" :rules="rules" label-width="90px" status-icon @validate="(...all) => $log('validate', ...all)">
    <el-form-item label="Name" prop="name"><el-input id="name" v-model="form.name" /></el-form-item>
    <el-form-item label="Port" prop="port">
      <el-select v-model="form.port"><el-option label="Oslo" value="oslo" /></el-select>
    </el-form-item>
    <el-form-item label="Cargo" prop="cargo">
      <el-checkbox-group v-model="form.cargo"><el-checkbox label="Salt" /></el-checkbox-group>
    </el-form-item>
    <el-form-item label="Age" prop="crew[0].age" :rules="{ type: 'number', min: 18 }">
      <el-input id="age" v-model.number="form.crew[0].age" />
    </el-form-item>
    <el-form-item>
      <el-button id="send" @click="$refs.form.validate((...all) => $log('verdict', ...all))">Send</el-button>
      <el-button id="reset" @click="$refs.form.resetFields()">Reset</el-button>
    </el-form-item>
    {{ form }}
  </el-form>
</template>

<script>
export default {
  data: () => ({
    form: { name: '', port: '', cargo: [], crew: [{ age: 30 }] },
    rules: {
      name: [{ required: true, message: 'Enter a name', trigger: 'blur' }, { min: 3, trigger: ['blur', 'change'] }],
      port: { required: true, trigger: 'change' },
      cargo: [{ type: 'array', required: true, message: 'Pick one', trigger: 'change' }],
    },
  }),
}
</script>

<steps>
click #send
fill #name => Al
fill #age => 7
click .el-select
click li >> text=Oslo
click text=Salt
click #reset
</steps>
