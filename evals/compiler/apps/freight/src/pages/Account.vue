<script setup lang="ts">
import UiField from "~/ui/UiField.vue";
import { theme, useStored } from "~/use";

const profile = useStored("profile", { name: "Dispatcher", alerts: { late: true, fuel: false } });
const themes = { Teal: "#0b7a6b", Plum: "#6b2d5c" };
</script>

<template>
  <div>
    <UiField v-model.trim="profile.name" label="Name" name="name" />
    <label v-for="(on, kind) in profile.alerts" :key="kind"><input v-model="profile.alerts[kind]" type="checkbox" :name="kind" />{{ kind }} is {{ on ? "on" : "off" }}</label>
    <p><button v-for="(colour, name) in themes" :id="name" :key="name" :disabled="theme === colour" @click="theme = colour">{{ name }}</button></p>
    <details><summary>Stored</summary><pre>{{ profile }}</pre></details>
  </div>
</template>
