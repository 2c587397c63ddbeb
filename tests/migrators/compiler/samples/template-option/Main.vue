<template>
  <div><click-count label="Global" /><local-note>text</local-note></div>
</template>

<script>
const LocalNote = {
  template: `
    <p class="note"><slot /></p>
  `,
}

export default { components: { LocalNote } }
</script>
