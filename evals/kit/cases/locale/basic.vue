<template>
  <div>
    <el-pagination :total="30" layout="total, jumper" />
    <el-page-header />
    <button id="loud" @click="isLoud = true">Loud</button>
  </div>
</template>

<script>
import Element from 'element-ui'
import french from 'element-ui/lib/locale/lang/fr'

export default {
  data: () => ({ isLoud: false }),
  created() {
    Element.locale(french)
    Element.i18n((key, values) => (key === 'el.pagination.total' ? `${values.total} in all${this.isLoud ? '!' : ''}` : null))
  },
}
</script>

<steps>
click #loud
</steps>
