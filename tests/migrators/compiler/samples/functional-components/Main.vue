<template>
  <div>
    <tag :text="`n is ${n}`" class="dropped" @pick="n++">child</tag>
    <smart-link class="link" title="passed" @click="n += 10">Go <b slot="after">!</b></smart-link>
    <menu-item icon="star" title="Two roots" />
  </div>
</template>

<script>
import MenuItem from './MenuItem.vue'
import SmartLink from './SmartLink'
import Tag from './Tag.vue'

export default { components: { MenuItem, SmartLink, Tag }, data: () => ({ n: 0 }) }
</script>
