<template>
  <div v-cloak>
    <shown :value="null" /><shown :value="undefined" /><shown :value="true" /><shown :value="false" />
    <shown :value="0" /><shown :value="NaN" /><shown value="" /><shown value="<b>bold</b>" />
    <p>{{ list }} {{ record }} {{ [] }} {{ new Date(0).getTime() }} {{ count > 1 }} {{ !count }}</p>
    <p>{{ count && 'some' }}|{{ count || null }}|{{ count ? [count] : false }}|{{ list.length && list[0] }}</p>
    <p v-pre>{{ raw }} <b :title="x" @click="y">kept</b></p>
    <p>&lt;tag&gt; &amp;amp; &copy; a&nbsp;b {braces} "quotes" it's \n {{ '{' }} {{ "a < b" }} // /* c */</p>
    <p title="a &quot;b&quot; &amp; c\d">{{ `${count} items` }} {{ Math.max(count, 1) }} {{ parseInt('7px') }}</p>
    <button id="next" @click="count = 2">Next</button>
  </div>
</template>

<script>
import Shown from './Shown.vue'

export default {
  components: { Shown },
  data: () => ({ count: 0, list: [1, 'two', null], record: { a: { b: 1 } } }),
}
</script>
