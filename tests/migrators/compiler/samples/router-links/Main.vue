<template>
  <nav>
    <router-link to="/">Root</router-link><router-link to="/" exact>Exact</router-link>
    <router-link to="/a" class="own" active-class="within" exact-active-class="here">A</router-link>
    <router-link id="child" to="/a/b?x=1" aria-current-value="step" @click.native="clicks++">{{ clicks }}</router-link>
    <router-link to="/a/b" exact-path>Path</router-link>
    <router-link id="tag" to="/c" tag="li"><a>Tag</a></router-link>
    <router-link to="/c" tag="button" event="dblclick">Button</router-link>
    <router-link v-slot="{ href, navigate, isActive, route }" to="/d" custom>
      <b id="slot" :title="href" @click="navigate">{{ isActive }} {{ route.path }}</b>
    </router-link>
    <router-link id="replace" to="/e" replace>Replace</router-link>
    <router-link id="append" to="more" append>Append</router-link>
    <router-link v-for="tab in tabs" :key="tab" ref="tabs" :to="{ path: tab }" tag="span">{{ tab }}</router-link>
    <button id="open" @click="open">{{ found }}</button>
    <button id="back" @click="$router.back()">Back</button>
  </nav>
</template>

<script>
export default {
  data: () => ({ clicks: 0, tabs: ['/a'], found: '' }),
  methods: {
    async open() {
      const links = this.$refs.tabs
      this.tabs.push('/c')
      await this.$nextTick()
      this.found = links.map((link) => link.to.path + link.$el.tagName).join()
    },
  },
}
</script>
