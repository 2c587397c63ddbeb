<template>
  <h1 :title="$t('menu.home')">{{ $t('hello', { name: 'Ada' }) }}</h1>
</template>
