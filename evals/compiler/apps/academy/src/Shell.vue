<script setup lang="ts">
import { provide, ref, watchEffect } from 'vue';
import { useRoute } from 'vue-router/composables';
import { sections } from './router';
import { ToastKey } from './use';

const route = useRoute();
const toast = ref('');
provide(ToastKey, (text) => (toast.value = text));
watchEffect(() => (document.title = [route.name, import.meta.env.VITE_TITLE].filter(Boolean).join(' | ')));
</script>

<template>
  <div>
    <header>
      <RouterLink v-for="name in sections" :key="name" v-slot="{ href, navigate, isExactActive }" :to="{ name }" custom>
        <a :href="href" :aria-current="isExactActive && 'page'" @click="navigate">{{ name }}</a>
      </RouterLink>
    </header>
    <main>
      <RouterView name="hint" />
      <Transition name="slide" mode="out-in">
        <KeepAlive :include="['Catalogue', 'Messages']"><RouterView /></KeepAlive>
      </Transition>
    </main>
    <Transition name="slide"><output v-if="toast" @click="toast = ''">{{ toast }}</output></Transition>
  </div>
</template>

<style scoped lang="less">
@import './theme/tokens.less';
header { padding: 10px; background: @ink; a { .pill(); color: white; text-decoration: none; &[aria-current] { background: @accent; } } }
main { padding: 16px; }
output { position: fixed; bottom: 16px; left: 16px; .pill(); background: fade(@accent, 25%); }
</style>
