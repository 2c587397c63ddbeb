<template>
  <div>
    <p>Step {{ step }} of 3</p>
    <w-select v-if="step === 1" v-model="productId" :options="$store.state.catalog.products" placeholder="Product" @change="step++" />
    <div v-else-if="step === 2">
      <label v-for="r in ['Damaged', 'Late', 'Wrong item']" :key="r"><input v-model="reasons" type="checkbox" :value="r">{{ r }}</label>
      <label><input id="restock" v-model="outcome" type="checkbox" true-value="restock" false-value="write off">Can be resold</label>
    </div>
    <pre v-else>{{ { productId, reasons, outcome } }}</pre>
    <div v-if="step > 1" class="toolbar">
      <w-button @click="step--">Back</w-button>
      <w-button v-show="step < 3" :disabled="!reasons.length" @click="step += 1">Review</w-button>
    </div>
  </div>
</template>

<script>
export default { data: () => ({ step: 1, productId: null, reasons: [], outcome: 'write off' }) }
</script>
