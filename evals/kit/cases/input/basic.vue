<template>
  <div style="width: 400px">
    <el-input
      id="name"
      ref="name"
      v-model.trim="name"
      class="mine"
      placeholder="Name"
      prefix-icon="el-icon-search"
      clearable
      @input="$log('input', $event)"
      @change="$log('change', $event)"
      @focus="$log('focus', $event)"
      @blur="$log('blur', $event)"
      @clear="$log('clear')"
      @keyup.enter.native="$log('enter')"
    />
    <el-input id="secret" v-model="secret" show-password label="Secret" auto-complete="on" tabindex="2" />
    <el-input v-model="name" maxlength="3" show-word-limit size="mini" suffix-icon="el-icon-date">
      <template slot="prepend">http://</template>
      <el-button slot="append" icon="el-icon-search" @click="$refs.name.select()" />
      <i slot="prefix" class="el-input__icon el-icon-user" />
    </el-input>
    <el-input id="fixed" value="Fixed" />
    <el-input :value="0" disabled />
    <el-input value="Read" readonly clearable />
  </div>
</template>

<script>
export default { data: () => ({ name: 'Ada L', secret: '' }) }
</script>

<steps>
click #name
press Home
type xy
press Enter
click .el-icon-circle-close
fill #secret => word
click .el-icon-view
fill #name => Grace
click .el-button
fill #fixed => other
</steps>
