<template>
  <div>
    <el-alert title="Plain" @close="$log('close')" />
    <el-alert title="Icon" type="success" show-icon center close-text="Got it" />
    <el-alert title="Long" type="error" description="With a description" show-icon effect="dark" :closable="false" />
    <el-alert type="warning" description="Unused" show-icon><b slot="title">Slot</b>Default slot</el-alert>
  </div>
</template>

<steps>
click .el-alert__closebtn
click text=Got it
</steps>
