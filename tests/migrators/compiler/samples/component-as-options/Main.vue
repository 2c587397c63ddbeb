<template>
  <div><button id="ask" @click="ask">{{ answer }}</button><question text="Given" /><question /></div>
</template>

<script>
import Vue from 'vue'
import Question from './Question.vue'

export default {
  components: { Question },
  data: () => ({ answer: Question.data().hint }),
  methods: {
    ask() {
      const box = new Vue({ ...Question, propsData: { text: 'Sure?' } }).$mount()
      box.$once('answer', (sender) => (this.answer = sender.text))
      document.body.appendChild(box.$el)
    },
  },
}
</script>
