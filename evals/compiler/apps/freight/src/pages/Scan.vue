<template>
  <div>
    <div class="row">
      <input v-for="(digit, n) in digits" ref="boxes" :key="n" :value="digit" maxlength="1" size="1" @input="enter(n, $event)" />
    </div>
    <p v-for="[code, count] in tally" :key="code">{{ code }} × {{ count }}</p>
    <output>{{ state.scans }} scans, last drawn with {{ drawn }} lines</output>
  </div>
</template>

<script lang="ts">
import { defineComponent, onMounted, reactive, ref, shallowRef, triggerRef, watch } from "vue";

export default defineComponent({
  setup() {
    const boxes = ref<HTMLInputElement[]>([]);
    const digits = ref(["", "", ""]);
    const tally = shallowRef(new Map<string, number>());
    const state = reactive({ scans: 0 });
    const drawn = ref(0);

    onMounted(() => boxes.value[0].focus());
    watch(() => state.scans, () => (drawn.value = document.querySelectorAll("main p").length), { flush: "post" });

    return { boxes, digits, tally, state, drawn, touch: () => triggerRef(tally) };
  },
  methods: {
    enter(n: number, event: Event) {
      this.$set(this.digits, n, (event.target as HTMLInputElement).value);
      this.boxes[(n + 1) % 3].focus();
      if (this.digits.every(Boolean)) {
        const code = this.digits.join("");
        this.tally.set(code, (this.tally.get(code) ?? 0) + 1);
        this.touch();
        this.state.scans++;
        this.$nextTick(() => (this.digits = ["", "", ""]));
      }
    },
  },
});
</script>
