<template>
  <p>{{ $t('title') }} {{ $t('hello', { name: 'you' }) }}</p>
</template>

<script>
export default { i18n: { messages: { en: { title: 'Local' }, de: { title: 'Lokal' } } } }
</script>
