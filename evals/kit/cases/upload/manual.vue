<template>
  <div>
    <el-upload ref="upload" class="manual" action="" :auto-upload="false" :http-request="send" :data="{ kind: 1 }">
      <el-button slot="trigger">Choose</el-button>
      <el-button @click="$refs.upload.submit()">Send</el-button>
    </el-upload>
    <el-upload action="" list-type="picture-card" :file-list="pictures" :on-preview="(file) => $log('preview', file.name)"><i class="el-icon-plus" /></el-upload>
    <el-upload action="" list-type="picture" :file-list="pictures" disabled />
    <el-upload action="" :file-list="pictures"><u slot="file" slot-scope="{ file }">{{ file.name }}</u></el-upload>
    <button @click="request.onProgress({ percent: 40.5 })">Progress</button>
    <button @click="request.onSuccess('done')">Finish</button>
    <button @click="$refs.upload.clearFiles()">Clear</button>
    <button @click="pictures.pop()">Pop</button>
  </div>
</template>

<script>
const url = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" style="background:teal"/>'

export default {
  data: () => ({ request: null, pictures: [{ name: 'one', url }, { name: 'two', url }] }),
  methods: {
    send(request) {
      this.$log('request', request.file, request.filename, request.data)
      this.request = request
    },
  },
}
</script>

<steps>
upload .manual input => a.txt
click text=Send
click text=Progress
click text=Finish
click text=Clear
hover .el-upload-list--picture-card li
click .el-icon-zoom-in
click .el-upload-list__item-delete
click text=Pop
</steps>
