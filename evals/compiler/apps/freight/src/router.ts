import Vue from "vue";
import VueRouter, { type RouteConfig } from "vue-router";
import Overview from "./pages/Overview.vue";

Vue.use(VueRouter);

export const routes: RouteConfig[] = [
  { path: "/", name: "overview", component: Overview },
  { path: "/shipments", name: "shipments", component: () => import("./pages/Shipments.vue") },
  {
    path: "/shipments/:id(\\d+)",
    component: () => import("./pages/Shipment.vue"),
    props: ({ params }) => ({ id: Number(params.id) }),
    children: [
      { path: "", component: () => import("./pages/ShipmentRoute.vue") },
      { path: "tags", component: () => import("./pages/ShipmentTags.vue") },
    ],
  },
  { path: "/quote", name: "quote", component: () => import("./pages/Quote.vue") },
  { path: "/booking", name: "booking", component: () => import("./pages/Booking.vue") },
  { path: "/fleet", name: "fleet", component: () => import("./pages/Fleet.vue") },
  { path: "/loading", name: "loading", component: () => import("./pages/LoadPlan.vue") },
  { path: "/stops", name: "stops", component: () => import("./pages/Stops.vue") },
  { path: "/rates", name: "rates", component: () => import("./pages/Rates.vue") },
  { path: "/scan", name: "scan", component: () => import("./pages/Scan.vue") },
  { path: "/customs", name: "customs", component: () => import("./pages/Customs.vue") },
  { path: "/events", name: "events", component: () => import("./pages/Events.vue") },
  { path: "/widgets", name: "widgets", component: () => import("./pages/Widgets.vue") },
  { path: "/help", name: "help", alias: "/faq", component: () => import("./pages/Help.vue") },
  { path: "/account", name: "account", component: () => import("./pages/Account.vue") },
  { path: "*", redirect: { name: "overview" } },
];

export const router = new VueRouter({ routes, linkExactActiveClass: "here" });
