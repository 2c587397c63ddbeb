<template>
  <div>
    <Badge isPreview :itemCount="count" data-rowId="7" is-plain="yes" tabIndex="1" :labelText="'a'" />
    <Passing isPreview="" :itemCount="count" />
    <Badge size="small" span="0" /><Passing size="mini" /><p size="large" :rows="'few'" />
    <Style>of a component</Style>
    <Icon preserveAspectRatio="none" />
    <button id="add" @click="count++">Add</button>
  </div>
</template>

<script>
import Badge from './Badge.vue'
import Icon from './Icon.vue'
import Passing from './Passing.vue'
import Style from './Style.vue'

export default { components: { Badge, Icon, Passing, Style }, data: () => ({ count: 0 }) }
</script>
