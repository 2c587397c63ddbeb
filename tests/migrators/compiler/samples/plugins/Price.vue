<template>
  <b>{{ $money(amount) }} {{ shout('each') }}</b>
</template>

<script>
export default { name: 'PriceTag', props: ['amount'] }
</script>
