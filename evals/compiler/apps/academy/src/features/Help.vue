<template>
  <Panel title="Help">
    <Accordion>
      <Fold label="Booking">Add courses to the <router-link to="/basket">basket</router-link>, then quote a purchase order.</Fold>
      <Fold label="Templates">Write <code v-pre>{{ name }}</code> where the learner&rsquo;s name belongs.</Fold>
      <Fold label="Contact">
        <p v-once>Signed in as {{ $store.state.user }}</p>
        <button id="useful" @click="votes++">Useful ({{ votes }})</button>
      </Fold>
    </Accordion>
  </Panel>
</template>

<script>
import Accordion from '@/ui/Accordion.vue';
import Fold from '@/ui/Fold.vue';

export default { components: { Accordion, Fold }, data: () => ({ votes: 3 }) };
</script>
