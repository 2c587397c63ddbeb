<template>
  <div>
    <p><b>a</b> <b>b</b>
      <b>c</b>
      text   with
      gaps <i> padded </i>{{ word }} {{ word }}
      {{ word }}
    </p>
    <p> <b>edge</b> </p>
    <p><b>a</b> <b v-if="word">b</b> <b>c</b> <!-- note --> <b>d</b></p>
    <p>全角　空格 &nbsp; 😀 <br> after</p>
    <pre>
  first
    {{ word }}  <b>second</b>
</pre>
    <p style="white-space: pre-wrap">  two  spaces {{ 'a\n  b' }}  </p>
    <button id="next" @click="word = ''">
      Next
    </button>
  </div>
</template>

<script>
export default { data: () => ({ word: 'w' }) }
</script>
