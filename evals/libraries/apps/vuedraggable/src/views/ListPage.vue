<template>
  <div>
    <div class="columns">
      <draggable v-for="(shelf, name) in shelves" :id="name" :key="name" :list="shelf" tag="ul" group="plants" handle=".handle" @change="log.push(Object.keys($event)[0])">
        <plant-card v-for="plant in shelf" :key="plant.id" :plant="plant"><counter v-model="plant.stock" /></plant-card>
      </draggable>
    </div>
    <p>{{ log.join(', ') }}; {{ shelves.sold.length }} sold</p>
  </div>
</template>

<script>
import draggable from 'vuedraggable'
import Counter from '../components/Counter.vue'
import PlantCard from '../components/PlantCard.vue'
import { plants } from '../plants'

export default {
  components: { Counter, draggable, PlantCard },
  data: () => ({ log: [], shelves: { growing: plants(), sold: [{ id: 4, name: 'Ivy', stock: 1 }] } }),
}
</script>
