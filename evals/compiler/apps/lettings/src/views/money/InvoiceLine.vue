<template>
  <tr>
    <td class="text" @dblclick="editing = true">
      <input v-if="editing" v-focus v-model="line.text" @keyup.enter="$event.target.blur()" @blur="editing = false">
      <template v-else>{{ line.text }}</template>
    </td>
    <td><button class="less" @click="line.qty > 1 ? line.qty-- : $emit('remove')">-</button> {{ line.qty }} <button class="plus" @click="line.qty++">+</button></td>
    <td><input v-model.number="line.price" class="price" size="5"></td>
    <td align="right">{{ line.qty * line.price | money }}</td>
  </tr>
</template>

<script>
export default {
  directives: { focus: { inserted: el => el.focus() } },
  props: { line: Object },
  data() {
    return { editing: false };
  }
};
</script>
