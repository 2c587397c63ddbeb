<template>
  <div><price-tag :amount="3" /> {{ $whoami() }} <button id="switch" @click="$settings.symbol = '£'">Switch</button></div>
</template>

<script>
export default { name: 'Shop', pageTitle: 'The shop' }
</script>
