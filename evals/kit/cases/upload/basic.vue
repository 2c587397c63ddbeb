<template>
  <div>
    <el-upload
      class="many"
      action="/files"
      multiple
      :limit="3"
      :file-list="files"
      :before-upload="(file) => file.name !== 'no.txt'"
      :before-remove="(file) => file.name !== 'kept.txt'"
      :on-success="(response, file) => $log('success', response, file.name)"
      :on-change="(file, all) => $log('change', file.status, all.length)"
      :on-remove="(file, all) => $log('remove', file.name, all.length)"
      :on-exceed="(chosen) => $log('exceed', chosen.length)"
      :on-preview="(file) => $log('preview', file.name)"
    >
      <el-button>Choose</el-button>
      <div slot="tip" class="el-upload__tip">Text only</div>
    </el-upload>
    <el-upload class="fails" action="/fail" drag :on-error="(error, file) => $log('error', error, error.status, file.status)">Drop</el-upload>
  </div>
</template>

<script>
export default { data: () => ({ files: [{ name: 'kept.txt' }] }) }
</script>

<steps>
upload .many input => a.txt
upload .many input => no.txt
upload .many input => b.txt, c.txt
click text=kept.txt
press Delete
click text=a.txt
press Delete
upload .fails input => a.txt
</steps>
