<template>
  <div>
    <p>Book {{ id }}</p>
    <button id="next" @click="$router.push('/books/' + (Number(id) + 1))">Next</button>
    <button id="previous" @click="$router.back()">Previous</button>
  </div>
</template>

<script>
export default { props: { id: String } }
</script>
