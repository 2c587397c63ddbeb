<template>
  <div><p class="scss-box"><b>Sass</b></p><p class="less">Less</p><p class="stylus">Stylus</p><p class="post">PostCSS</p><p class="indented">Indented</p></div>
</template>

<style lang="scss" scoped>
@import './mixins';
.scss { &-box { @include boxed; color: $brand; ::v-deep b { color: red } } }
</style>

<style lang="less" scoped>
@gap: 1px;
.less { margin-left: @gap; color: darken(red, 20%) }
</style>

<style lang="stylus" scoped>
size = 24px
.stylus
  font-size size
</style>

<style lang="sass">
.indented
  color: orange
</style>

<style>
.post { padding-left: 20du }
</style>
