<template>
  <section id="vuejs-paginate">
    <paginate v-model="page" :page-count="20" prev-text="Back" next-text="On" />
    <p>Page {{ page }}</p>
  </section>
</template>

<script>
import Paginate from 'vuejs-paginate'

export default {
  components: { Paginate },
  data: () => ({ page: 1 }),
}
</script>
