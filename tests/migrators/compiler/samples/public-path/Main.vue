<template>
  <a :href="manual">Manual</a>
</template>

<script>
import './address'

export default { data: () => ({ manual: `${__webpack_public_path__}manual.pdf` }) }
</script>
