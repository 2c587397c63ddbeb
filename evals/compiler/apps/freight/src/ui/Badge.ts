import { defineComponent, h, type PropType } from "vue";
import { Status } from "~/types";

const COLOURS: Record<Status, string> = { [Status.Booked]: "#dde", [Status.Moving]: "#fe9", [Status.Delivered]: "#bec" };

export const Badge = defineComponent({
  props: { status: { type: String as PropType<Status>, required: true } },
  setup: (props, { slots }) => () =>
    h("span", { class: "badge", style: { background: COLOURS[props.status], padding: "0 6px" } }, slots.default?.() ?? props.status),
});
