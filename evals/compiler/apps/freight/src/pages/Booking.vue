<script setup lang="ts">
import { computed, nextTick, reactive, ref, set } from "vue";
import { onBeforeRouteLeave } from "vue-router/composables";
import Modal from "~/ui/Modal.vue";
import UiField from "~/ui/UiField.vue";
import { useNotices } from "~/use";

const empty = () => ({ company: "", email: "", pallets: "" });
type Key = keyof ReturnType<typeof empty>;

const { notify } = useNotices();
const form = reactive(empty());
const touched = ref<Partial<Record<Key, boolean>>>({});
const fields = ref<InstanceType<typeof UiField>[]>([]);
const leaving = ref<((answer: boolean) => void) | null>(null);
const errors = computed<Record<Key, string | false>>(() => ({
  company: !form.company && "Required",
  email: !/@/.test(form.email) && "Not an address",
  pallets: !(+form.pallets > 0) && "At least one",
}));

const touch = (key: string) => set(touched.value, key, true);

async function submit() {
  Object.keys(form).forEach(touch);
  const first = Object.values(errors.value).findIndex(Boolean);
  await nextTick();
  if (first >= 0) return fields.value[first].focus();
  notify(`Booked for ${form.company}`);
  Object.assign(form, empty());
  touched.value = {};
}

onBeforeRouteLeave((_to, _from, next) => {
  if (!form.company) return next();
  leaving.value = (answer) => {
    leaving.value = null;
    answer ? next() : next(false);
  };
});
</script>

<template>
  <form @submit.prevent="submit">
    <UiField v-for="(_, key) in form" ref="fields" :key="key" v-model="form[key]" :name="key" :label="key" :error="touched[key] && errors[key]" @touched="touch(key)" />
    <button>Book</button>
    <Modal v-if="leaving" v-slot="{ close }" @close="leaving">
      Drop this booking?
      <button id="stay" @click="close()">Stay</button>
      <button id="drop" @click="close(true)">Drop</button>
    </Modal>
  </form>
</template>
