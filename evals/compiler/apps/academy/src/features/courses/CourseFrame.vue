<script setup lang="ts">
import { computed, provide, ref } from 'vue';
import { courses } from '@/domain';
import { CourseKey } from '@/use';

const props = defineProps<{ id: number }>();
const course = computed(() => courses[props.id - 1]);
const badge = ref('');
provide(CourseKey, course);
</script>

<template>
  <Panel>
    <template #title>{{ course.title }} <small>{{ badge }}</small></template>
    <nav>
      <RouterLink :to="`/courses/${id}`" exact>Syllabus</RouterLink> |
      <RouterLink :to="`/courses/${id}/reviews`">Reviews</RouterLink> |
      <RouterLink :to="`/courses/${id}/quiz`">Quiz</RouterLink>
    </nav>
    <KeepAlive><RouterView @badge="badge = $event" /></KeepAlive>
  </Panel>
</template>

<style scoped>
.router-link-active { font-weight: bold; color: black; }
</style>
