<template>
  <Layout>
    <Menu mode="horizontal" theme="dark" :active-name="$route.path">
      <MenuItem v-for="page in ['form', 'overlay', 'list']" :id="`to-${page}`" :key="page" :name="`/${page}`" :to="`/${page}`">{{ page }}</MenuItem>
    </Menu>
    <Content :style="{ padding: '24px' }"><router-view /></Content>
  </Layout>
</template>
