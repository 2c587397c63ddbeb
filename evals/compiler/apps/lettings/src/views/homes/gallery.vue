<template>
  <div>
    <div class="window" tabindex="0" @keydown.left="go(-1)" @keydown.right="go(1)" @mouseenter="hover = true" @mouseleave="hover = false">
      <ul :style="[track, { transform: `translateX(${-index * 200}px)` }]">
        <li v-for="(slide, i) in slides" :key="i" ref="slides" :style="'background-image:url(' + slide.src + ')'">{{ slide.text }}</li>
      </ul>
      <button v-show="hover" class="arrow" @click="go(1)">›</button>
    </div>
    <span v-for="n in slides.length" :key="n" class="dot" :class="n - 1 === index ? 'lit' : null" @click="index = n - 1">●</span>
    <p>{{ caption }}</p>
  </div>
</template>

<script>
import house from '@/assets/house.svg';

export default {
  data() {
    return {
      index: 0,
      hover: false,
      caption: '',
      track: { width: '600px', transition: 'transform .1s' },
      slides: [{ src: house, text: 'Front' }, { src: require('../../assets/flat.svg'), text: 'Side' }, { src: house, text: 'Garden' }]
    };
  },
  mounted() {
    this.$watch('index', i => {
      const el = this.$refs.slides[i];
      this.caption = `${el.textContent} at ${el.offsetLeft}px`;
    }, { immediate: true });
  },
  methods: {
    go(by) {
      const { length } = this.slides;
      this.index = (this.index + by + length) % length;
    }
  }
};
</script>

<style lang="scss" scoped>
.window { position: relative; width: 200px; overflow: hidden; }
ul { display: flex; margin: 0; padding: 0; list-style: none; }
li { width: 200px; height: 96px; }
.arrow { position: absolute; top: 36px; right: 0; }
.dot { color: #ccc; &.lit { color: #333; } }
</style>
