import Vue, { h } from "vue";
import App from "./App.vue";
import { router } from "./router";
import { store } from "./store";
import { UnitsPlugin } from "./plugins/units";
import "./base.less";

Vue.use(UnitsPlugin, { locale: "en-GB" });

const app = new Vue({ router, store, render: () => h(App) });
router.onReady(() => app.$mount("#root"));
