<template>
  <div>
    <el-select v-model="crew" class="crew" multiple :multiple-limit="4" value-key="id" clearable @change="$log('change', $event)" @remove-tag="$log('remove', $event)">
      <el-option-group v-for="(people, name) in teams" :key="name" :label="name" :disabled="name === 'Ashore'">
        <el-option v-for="person in people" :key="person.id" :label="person.name" :value="person"><b>{{ person.name }}</b></el-option>
      </el-option-group>
    </el-select>
    <el-select v-model="crew" multiple collapse-tags value-key="id" size="small">
      <el-option v-for="person in teams.Deck" :key="person.id" :label="person.name" :value="person" />
    </el-select>
    <button @click="crew.push(teams.Deck[0])">Push</button>
  </div>
</template>

<script>
const people = (start, ...names) => names.map((name, index) => ({ id: start + index, name }))

export default {
  data: () => ({
    crew: [{ id: 2 }],
    teams: { Deck: people(1, 'Alexandra', 'Bartholomew', 'Cleopatra', 'Dan', 'Eve'), Ashore: people(9, 'Zed') },
  }),
}
</script>

<steps>
options {"size": "medium"}
click .crew .el-select__tags-text
click li b >> text=Alexandra
click li b >> text=Cleopatra
click li b >> text=Dan
click li b >> text=Eve
click li b >> text=Alexandra
click .el-tag__close
press Escape
click text=Push
hover .crew .el-input__suffix
click .el-icon-circle-close
</steps>
