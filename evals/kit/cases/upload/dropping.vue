<template>
  <div>
    <el-upload ref="upload" action="" drag multiple accept=".txt,image/*" :before-upload="shrink" :before-remove="ask" :http-request="send" :on-success="(response) => $log('success', response)">Drop</el-upload>
    <button id="over" @click="drag('dragover')">Over</button>
    <button id="drop" @click="drag('drop')">Let go</button>
    <button id="first" @click="$refs.upload.handleRemove($refs.upload.uploadFiles[0])">First</button>
  </div>
</template>

<script>
export default {
  methods: {
    drag(type) {
      const dataTransfer = new DataTransfer()
      for (const [name, kind] of [['a.txt', ''], ['b.png', 'image/png'], ['c.zip', 'application/zip'], ['no.txt', '']])
        dataTransfer.items.add(new File(['content'], name, { type: kind }))
      document.querySelector('.el-upload-dragger').dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true }))
    },
    shrink: (file) => (file.name === 'no.txt' ? new Promise((_, refuse) => setTimeout(refuse, 3000)) : Promise.resolve(new Blob(['c']))),
    ask: (file) => (file.name === 'b.png' ? Promise.reject() : Promise.resolve()),
    send: ({ file }) => Promise.resolve(`${file.name} ${file.size}`),
  },
}
</script>

<steps>
click #over
click #drop
wait 3000
click #first
click #first
</steps>
