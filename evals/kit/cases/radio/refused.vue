<template>
  <el-radio-group :value="'near'" @input="$log('asked', $event)">
    <el-radio-button label="near" />
    <el-radio-button id="button" label="far" />
    <el-radio id="plain" label="away" />
  </el-radio-group>
</template>

<steps>
click #button
click #plain
</steps>
