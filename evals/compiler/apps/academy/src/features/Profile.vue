<script setup lang="ts">
import { ref } from 'vue';
import { onBeforeRouteLeave } from 'vue-router/composables';
import { locale, t } from '@/i18n';
import { useStore, useToast } from '@/use';

const store = useStore();
const toast = useToast();
const name = ref(store.state.user);
onBeforeRouteLeave((_to, _from, next) => {
  if (name.value === store.state.user) return next();
  toast('Save your name first');
  next(false);
});
</script>

<template>
  <Panel tag="form" title="Profile" @submit.native.prevent="store.commit('rename', name)">
    <label>Name <input v-model.trim="name" /></label>
    <label>{{ t('language') }} <select v-model="locale.code"><option value="en">English</option><option value="de">Deutsch</option></select></label>
    <template v-if="name !== store.state.user" #actions><button>Save</button></template>
  </Panel>
</template>
