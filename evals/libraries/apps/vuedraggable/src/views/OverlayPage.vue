<template>
  <div>
    <button id="open" @click="open = !open">Arrange</button>
    <p>{{ plants.map((plant) => plant.name).join(', ') }}</p>
    <div v-if="open" class="sheet">
      <draggable v-model="plants" handle=".handle">
        <transition-group name="slide" tag="ul">
          <plant-card v-for="plant in plants" :key="plant.id" :plant="plant" />
        </transition-group>
      </draggable>
      <button id="reverse" @click="plants.reverse()">Reverse</button>
    </div>
  </div>
</template>

<script>
import draggable from 'vuedraggable'
import PlantCard from '../components/PlantCard.vue'
import { plants } from '../plants'

export default {
  components: { draggable, PlantCard },
  data: () => ({ open: false, plants: plants() }),
}
</script>
