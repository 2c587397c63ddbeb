<template>
  <div>
    <div v-for="field in fields" v-if="!field.when || field.when(answers)" :key="field.key" :class="'q-' + field.key">
      <p>{{ field.label }}</p>
      <star-rating v-if="field.type == 'stars'" v-model="answers[field.key]" :max="field.max" />
      <template v-else-if="field.options">
        <label v-for="option in field.options" :key="option"><input :type="field.type" :name="field.key" :value="option" v-model="answers[field.key]">{{ option }}</label>
      </template>
      <component v-else :is="field.type" v-bind="field.attrs" @input="answers[field.key] = $event.target.value" />
    </div>
    <progress :value="answered" :max="fields.length" /> {{ answered }}/{{ fields.length }}
    <pre>{{ answers }}</pre>
  </div>
</template>

<script>
import StarRating from './StarRating';

export default {
  components: { StarRating },
  data() {
    const fields = [
      { key: 'overall', label: 'Overall state', type: 'stars', max: 4 },
      { key: 'damp', label: 'Any damp?', type: 'radio', options: ['yes', 'no'] },
      { key: 'rooms', label: 'Where?', type: 'checkbox', options: ['hall', 'bath', 'loft'], when: a => a.damp === 'yes' },
      { key: 'notes', label: 'Notes', type: 'textarea', attrs: { rows: 2, placeholder: 'Anything else' } }
    ];
    return { fields, answers: { overall: 0, damp: null, rooms: [], notes: '' } };
  },
  computed: {
    answered() {
      return Object.values(this.answers).filter(a => (Array.isArray(a) ? a.length : a)).length;
    }
  }
};
</script>
