<template>
  <div>
    <el-card header="Plain" :body-style="{ padding: '4px' }">Body</el-card>
    <el-card id="hover" shadow="hover" body-style="color: red"><b slot="header">Slot</b>Body</el-card>
    <el-card shadow="never">Bare</el-card>
  </div>
</template>

<steps>
hover #hover
</steps>
