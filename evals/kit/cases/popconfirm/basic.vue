<template>
  <div style="padding: 150px">
    <el-popconfirm title="Delete this?" @confirm="$log('yes')" @cancel="$log('no')" @onConfirm="$log('old yes')">
      <el-button id="plain" slot="reference">Delete</el-button>
    </el-popconfirm>
    <el-popconfirm title="Sure?" placement="top" confirm-button-text="Go" confirm-button-type="danger" icon="el-icon-info" icon-color="red">
      <button id="own" slot="reference">Own</button>
    </el-popconfirm>
  </div>
</template>

<steps>
click #plain
click .el-popover:visible .el-button--primary
click #plain
click .el-popover:visible .el-button--text
click #own
click #plain
</steps>
