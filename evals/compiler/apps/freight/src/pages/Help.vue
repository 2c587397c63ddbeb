<script setup lang="ts">
import { ref } from "vue";
import Accordion from "~/ui/Accordion.vue";
import Item from "~/ui/AccordionItem.vue";

const read = ref(new Set<string>());
const markRead = (id: string) => (read.value = new Set([...read.value, id]));
</script>

<template>
  <Accordion initial="late" @opened="markRead">
    <template #default="{ open }">
      <Item id="late" heading="A load is late">Ring the <b>depot</b>, then wait.</Item>
      <Item id="damage" heading="A load is damaged">Take pictures &amp; file a claim in &lt; 7 days.</Item>
      <small>Open: {{ open ?? "none" }}; read: <i v-for="id in read" :key="id">{{ id }} </i></small>
    </template>
  </Accordion>
</template>
