<template>
  <div>
    <el-page-header content="Details" @back="$log('back')" />
    <el-page-header title="Up"><b slot="content">Slot</b></el-page-header>
    <el-page-header><i slot="title">Own</i></el-page-header>
  </div>
</template>

<steps>
click text=Back
</steps>
