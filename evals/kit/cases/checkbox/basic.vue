<template>
  <div>
    <el-checkbox id="all" v-model="all" :indeterminate="!all" border size="mini" @change="(...all) => $log('all', ...all)">All</el-checkbox>
    <el-checkbox id="word" v-model="word" true-label="yes" :false-label="0" @change="$log('word', $event)" />
    <el-checkbox label="Free" checked />
    <el-checkbox :value="false" @input="$log('refused', $event)">Refused</el-checkbox>
    <el-checkbox-group v-model="days" :min="1" :max="2" @change="$log('days', $event)">
      <el-checkbox v-for="day in ['Mon', 'Tue', 'Wed']" :key="day" :label="day" name="day" @change="$log(day, $event)" />
    </el-checkbox-group>
    <el-checkbox-group v-model="sizes" size="small" fill="#a33" text-color="#ff0">
      <el-checkbox-button :label="1">Small</el-checkbox-button>
      <el-checkbox-button :label="2" checked>Medium</el-checkbox-button>
      <el-checkbox-button :label="3" disabled>Large</el-checkbox-button>
    </el-checkbox-group>
    <button @click="sizes.push(3)">Push</button>
    {{ [all, word, days, sizes] }}
  </div>
</template>

<script>
export default { data: () => ({ all: false, word: 'yes', days: ['Mon'], sizes: [] }) }
</script>

<steps>
click #all
click #word
press Space
click text=Free
click text=Refused
click .el-checkbox >> text=Wed
click .el-checkbox >> text=Mon
click text=Small
click text=Push
</steps>
