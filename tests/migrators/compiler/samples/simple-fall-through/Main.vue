<template>
  <div>
    <base-button id="save" class="wide" :class="{ done: count }" style="margin: 2px" :style="{ color: 'blue' }"
      type="submit" data-count="1" :aria-pressed="count > 0" tabindex="2" @click.native="count++" @click="count += 100" />
    <base-button :title="count ? 'set' : null" :disabled="count > 1" label="Plain" />
    <base-button v-show="count % 2" label="Sometimes" />
    <save-button id="outer" class="outermost" lang="en" @click.native.prevent="count += 10" />
    <either :first="count === 0" class="picked" role="note" />
    <p>{{ count }}</p>
  </div>
</template>

<script>
import BaseButton from './BaseButton.vue'
import Either from './Either.vue'
import SaveButton from './SaveButton.vue'

export default { components: { BaseButton, Either, SaveButton }, data: () => ({ count: 0 }) }
</script>
