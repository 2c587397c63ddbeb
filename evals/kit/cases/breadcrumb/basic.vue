<template>
  <div>
    <el-breadcrumb separator="|">
      <el-breadcrumb-item :to="{ path: '/home' }">Home</el-breadcrumb-item>
      <el-breadcrumb-item to="/list" replace>List</el-breadcrumb-item>
      <el-breadcrumb-item>{{ $route.path }}</el-breadcrumb-item>
    </el-breadcrumb>
    <el-breadcrumb separator-class="el-icon-arrow-right">
      <transition-group><el-breadcrumb-item v-for="n in 2" :key="n">{{ n }}</el-breadcrumb-item></transition-group>
    </el-breadcrumb>
  </div>
</template>

<steps>
click text=Home
click text=List
</steps>
