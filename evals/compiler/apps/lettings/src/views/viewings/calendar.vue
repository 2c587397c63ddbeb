<template>
  <div>
    <div class="toolbar">
      <button id="earlier" @click="shift(-1)">&lt;</button><b>{{ month.getFullYear() }}-{{ ('0' + (month.getMonth() + 1)).slice(-2) }}</b><button id="later" @click="shift(1)">&gt;</button>
    </div>
    <table class="month">
      <tr><th v-for="(letter, i) in 'SMTWTFS'" :key="i" v-once>{{ letter }}</th></tr>
      <tr v-for="(week, w) in weeks" :key="w">
        <td v-for="day in week" :key="+day" :class="classesOf(day)" :data-day="day.getDate()" @click="book(day, $event)">
          {{ day.getDate() }}<sup v-if="+day in booked">{{ booked[+day] }}</sup>
        </td>
      </tr>
    </table>
    <p>{{ Object.keys(booked).length || 'No' }} day{{ Object.keys(booked).length === 1 ? '' : 's' }} booked{{ last && `, last the ${last}th` }}</p>
  </div>
</template>

<script>
export default {
  data() {
    return { month: new Date(2024, 1, 1), booked: {}, last: null };
  },
  computed: {
    weeks() {
      const day = new Date(this.month);
      day.setDate(1 - day.getDay());
      return [0, 1, 2, 3, 4].map(() => Array.from({ length: 7 }, () => {
        const copy = new Date(day);
        day.setDate(day.getDate() + 1);
        return copy;
      }));
    }
  },
  methods: {
    shift(by) {
      this.month = new Date(this.month.getFullYear(), this.month.getMonth() + by, 1);
    },
    classesOf(day) {
      return [{ muted: day.getMonth() !== this.month.getMonth() }, this.booked[+day] && 'busy'];
    },
    book(day, e) {
      this.last = e.currentTarget.dataset.day;
      const count = (this.booked[+day] || 0) + 1;
      count > 2 ? this.$delete(this.booked, +day) : this.$set(this.booked, +day, count);
    }
  }
};
</script>

<style>
.month td { width: 44px; height: 34px; text-align: center; background: #fff; }
.month td.busy { background: #cfe3f7; }
</style>
