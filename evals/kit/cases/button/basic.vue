<template>
  <div>
    <el-button id="plain" class="mine" title="Plain" @click="$log('click', $event)">Plain</el-button>
    <el-button type="primary" size="mini" icon="el-icon-edit" round>Edit</el-button>
    <el-button type="danger" icon="el-icon-delete" circle plain />
    <el-button id="busy" type="text" :loading="busy" @click="busy = true">Save</el-button>
    <el-button-group>
      <el-button disabled="">Back</el-button>
      <el-button native-type="submit" @click.native="busy = false">Next</el-button>
    </el-button-group>
  </div>
</template>

<script>
export default { data: () => ({ busy: false }) }
</script>

<steps>
click #plain
press Enter
click #busy
click text=Next
</steps>
