<template>
  <transition name="slide" mode="out-in">
    <div v-if="question" :key="answers.length">
      <p>{{ answers.length + 1 }}. {{ question.ask }}</p>
      <button v-for="(choice, i) in question.choices" :key="choice" @click="answers.push(i)">{{ choice }}</button>
    </div>
    <div v-else key="result">
      <p>{{ course.title }}: {{ right }} right</p>
      <button @click="answers = []">Retake</button>
    </div>
  </transition>
</template>

<script>
import { CourseKey } from '@/use';

const questions = Object.freeze([
  { ask: 'What comes first?', choices: ['Check for danger', 'Fill in the form'], right: 0 },
  { ask: 'Who reports an incident?', choices: ['Managers', 'Anyone'], right: 1 },
]);

export default {
  inject: { course: CourseKey },
  data: () => ({ answers: [] }),
  computed: {
    question() { return questions[this.answers.length]; },
    right() { return this.answers.filter((a, i) => questions[i].right === a).length; },
  },
  created() { this.$watch('right', (n) => this.$emit('badge', `${n} points`)); },
};
</script>
