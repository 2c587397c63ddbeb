<template>
  <div>
    <el-button id="new" @click="edit({ title: '', tags: [], at: new Date(2021, 2, 4, 5, 6, 7), note: '' })">New</el-button>
    <el-button id="old" @click="edit({ title: 'Old', tags: ['a', 'b'], at: 1600000000000, note: 'Note' })">Old</el-button>
    <el-dialog :visible.sync="isOpen" title="Edit">
      <el-form ref="form" :model="draft" :rules="rules" label-width="auto">
        <el-form-item label="Title" prop="title">
          <el-input :key="type" id="title" ref="title" v-model="draft.title" :type="type" />
          <span id="peek" @click="peek">Peek</span>
        </el-form-item>
        <el-form-item label="Keywords" prop="tags">
          <el-select v-model="draft.tags" multiple style="width: 100%"><el-option v-for="tag in 'abc'" :key="tag" :value="tag" /></el-select>
        </el-form-item>
        <el-form-item label="At" prop="at"><el-date-picker id="at" v-model="draft.at" type="datetime" /></el-form-item>
        <el-form-item label="Note"><el-input v-model="draft.note" type="textarea" :autosize="{ minRows: 2 }" /></el-form-item>
      </el-form>
      <el-button slot="footer" id="save" @click="$refs.form.validate((isValid) => (isOpen = !isValid))">Save</el-button>
    </el-dialog>
  </div>
</template>

<script>
export default {
  data: () => ({
    isOpen: false,
    type: 'password',
    draft: { tags: [] },
    rules: {
      title: { required: true, trigger: 'blur' },
      tags: { type: 'array', required: true, trigger: 'change' },
      at: { type: 'date', required: true, trigger: 'change' },
    },
  }),
  methods: {
    edit(draft) {
      Object.assign(this, { draft, isOpen: true })
      this.$nextTick(() => this.$refs.form.clearValidate())
    },
    peek() {
      this.type = 'text'
      this.$nextTick(() => this.$refs.title.focus())
    },
  },
}
</script>

<steps>
click #old
click #peek
click .el-dialog__close
click #new
click #save
fill #title => New
click .el-select
click li >> text=c
click .el-dialog__title
fill #at => 42
press Enter
click [placeholder="Select time"]
fill [placeholder="Select time"] => soon
click .el-date-picker__header-label >> nth=1
press Escape
</steps>
