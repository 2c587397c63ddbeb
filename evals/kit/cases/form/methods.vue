<template>
  <div>
    <el-form ref="form" :model="form" :rules="rules" size="mini" label-position="top" inline-message>
      <el-form-item ref="code" label="Code" prop="code"><el-input id="code" v-model="form.code" /></el-form-item>
      <el-form-item v-if="asksDay" label="Day" prop="day" required>
        <el-date-picker v-model="form.day" />
        <template #error="{ error }"><b>{{ error }}!</b></template>
      </el-form-item>
      <el-form-item label="Side" prop="side" :error="error">
        <el-radio-group v-model="form.side"><el-radio label="port" /></el-radio-group>
      </el-form-item>
      <el-form-item prop="agreed" :rules="{ type: 'enum', enum: [true], trigger: 'change' }" :show-message="false">
        <el-switch v-model="form.agreed" />
      </el-form-item>
    </el-form>
    <button id="all" @click="$refs.form.validate().then((ok) => $log('ok', ok), (problems) => $log('no', problems))">All</button>
    <button id="one" @click="$refs.form.validateField('code', (...all) => $log('field', ...all))">One</button>
    <button id="clear" @click="$refs.form.clearValidate(['code'])">Clear</button>
    <button id="item" @click="$refs.code.resetField()">Item</button>
    <button id="error" @click="error = error ? '' : 'Taken'">Error</button>
    <button id="rules" @click="rules = { side: { required: true } }">Rules</button>
    <button id="drop" @click="asksDay = false">Drop</button>
  </div>
</template>

<script>
const slowly = (rule, value, done) => setTimeout(() => done(value === 'ok' ? undefined : new Error('Unknown')), 3000)

export default {
  data: () => ({
    form: { code: '', day: '', side: '', agreed: false },
    rules: { code: { validator: slowly, trigger: 'blur' } },
    error: '',
    asksDay: true,
  }),
}
</script>

<steps>
click #all
wait 3000
click #clear
fill #code => ok
click #one
wait 3000
click #item
click #error
click #error
click .el-date-editor input
click td.available
click #rules
click text=port
click .el-switch
click #drop
click #all
</steps>
