<script setup lang="ts">
import { reactive, toRefs, watch } from 'vue';
import Stars from '@/ui/Stars.vue';

const emit = defineEmits(['badge']);
const reviews = reactive([{ stars: 4, text: 'Clear and brisk' }]);
const draft = reactive({ stars: 0, text: '' });
const { stars, text } = toRefs(draft);
watch(() => reviews.length, (n) => emit('badge', `${n} reviewed`), { immediate: true });

function post() {
  reviews.unshift({ ...draft });
  Object.assign(draft, { stars: 0, text: '' });
}
</script>

<template>
  <div>
    <p><Stars id="rate" v-model="stars" /> <textarea v-model="text" maxlength="60" @keydown.ctrl.enter.exact="post" /> {{ 60 - text.length }}</p>
    <blockquote v-for="review in reviews" :key="review.text"><Stars :value="review.stars" readonly /> {{ review.text }}</blockquote>
  </div>
</template>
