<template>
  <div>
    <p>Density <select id="density" v-model="density"><option value="normal">Normal</option><option value="compact">Compact</option></select></p>
    <p>Narrow menu <toggle-switch :on="$store.state.settings.collapsed" @toggle="change({ key: 'collapsed', value: $event })" /></p>
    <p>Alerts <select id="alerts" v-model="alerts" multiple><option v-for="a in ['rent', 'repairs', 'viewings']" :key="a">{{ a }}</option></select> {{ alerts.join(' + ') }}</p>
    <p>Scratch <input id="scratch" v-model="scratch"></p>
  </div>
</template>

<script>
import { createNamespacedHelpers } from 'vuex';

const { mapMutations } = createNamespacedHelpers('settings');

function setting(key) {
  return {
    get() {
      return this.$store.state.settings[key];
    },
    set(value) {
      this.change({ key, value });
    }
  };
}

export default {
  components: {
    ToggleSwitch: {
      props: { on: Boolean },
      render(h) {
        return h('button', { attrs: { id: 'narrow', role: 'switch', 'aria-checked': String(this.on) }, on: { click: () => this.$emit('toggle', !this.on) } }, [this.on ? 'On' : 'Off']);
      }
    }
  },
  data: () => ({ scratch: '' }),
  computed: { density: setting('density'), alerts: setting('alerts') },
  methods: mapMutations(['change'])
};
</script>
