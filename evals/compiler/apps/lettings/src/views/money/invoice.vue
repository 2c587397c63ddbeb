<template>
  <div>
    <table>
      <tr><th>Item</th><th>Qty</th><th>Price</th><th colspan="2">Amount</th></tr>
      <tr is="invoice-line" v-for="(line, index) in lines" :key="line.id" :line="line" @remove="lines.splice(index, 1)" />
    </table>
    <base-button id="line" small @click="add()">Add a line</base-button>
    <p><label><input id="vat" v-model="withVat" type="checkbox">VAT at {{ rate * 100 }}%</label></p>
    <p>Discount <input id="discount" :value="discount" size="3" @input="discount = $event.target.value.replace(/\D/g, '')"></p>
    <h3 :title="total | money">Total {{ total | money }}</h3>
  </div>
</template>

<script>
import InvoiceLine from './InvoiceLine';

let seed = 0;

export default {
  components: { InvoiceLine },
  data() {
    this.rate = 0.2;
    return { lines: [], withVat: false, discount: '' };
  },
  computed: {
    net() {
      let sum = 0;
      for (let i = 0; i < this.lines.length; i++) sum += this.lines[i].qty * this.lines[i].price;
      return sum - this.discount;
    },
    total() {
      return this.withVat ? this.net * (1 + this.rate) : this.net;
    }
  },
  beforeMount() {
    this.add('Rent', 950);
    this.add('Cleaning', 80);
  },
  methods: {
    add(text = 'Sundry', price = 10) {
      this.lines.push({ id: ++seed, text, qty: 1, price });
    }
  }
};
</script>
