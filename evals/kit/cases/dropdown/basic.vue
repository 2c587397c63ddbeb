<template>
  <div style="padding: 20px 150px" @click="$log('outer')">
    <el-dropdown trigger="click" @command="choose" @visible-change="$log('visible', $event)">
      <span id="click">Account<i class="el-icon-arrow-down el-icon--right" /></span>
      <el-dropdown-menu slot="dropdown" class="own">
        <el-dropdown-item :command="{ id: 1 }" icon="el-icon-check">Read</el-dropdown-item>
        <el-dropdown-item disabled>Never</el-dropdown-item>
        <router-link to="?link"><el-dropdown-item>Link</el-dropdown-item></router-link>
        <el-dropdown-item command="out" divided>Leave</el-dropdown-item>
      </el-dropdown-menu>
    </el-dropdown>
    <el-dropdown :hide-on-click="false" placement="bottom-start" size="mini" :show-timeout="100" @command="choose">
      <el-button id="hover" plain>Hover</el-button>
      <template #dropdown>
        <el-dropdown-menu><el-dropdown-item command="stay" @click.native="$log('native')">Stay</el-dropdown-item></el-dropdown-menu>
      </template>
    </el-dropdown>
    <el-dropdown id="split" split-button type="primary" @click="$log('main', $event)">
      Save
      <el-dropdown-menu slot="dropdown"><el-dropdown-item>Copy</el-dropdown-item></el-dropdown-menu>
    </el-dropdown>
    <el-dropdown disabled>
      <el-button type="text">Off</el-button>
      <el-dropdown-menu slot="dropdown" />
    </el-dropdown>
    <p id="away" style="margin-top: 300px">Away</p>
  </div>
</template>

<script>
export default {
  methods: {
    choose(command, item) {
      this.$log('command', command, item)
    },
  },
}
</script>

<steps>
click #click
click text=Leave
click #click
press ArrowDown
press ArrowDown
press ArrowUp
press Enter
press Enter
press Escape
click #click
click #away
hover #hover
click text=Stay
hover #split .el-dropdown__caret-button
click #split .el-button
</steps>
