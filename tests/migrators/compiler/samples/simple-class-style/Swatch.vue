<template>
  <div>
    <p class="a  b" :class="{ on: level, 'two words': level > 1, [`level-${level}`]: true }">object</p>
    <p :class="['a', level && 'b', level > 1 ? 'c' : '', [extra]]">array</p>
    <p :class="[{ [`shade-${level}`]: level }, { [`odd-${level}`]: level % 2 || null }]">named</p>
    <p :class="{ [`only-${level}`]: level }">one name</p>
    <p :class="extra">value</p>
    <p style="color: blue; background: url('data:image/gif;base64,R0lGODlhAQABAAAAACw='); -webkit-line-clamp: 2; --Gap: 1px">static</p>
    <p style="color: blue; top: 3px" :style="{ color: level ? 'red' : undefined, fontSize: 10 + level + 'px' }">merged</p>
    <p :style="{ width: level * 10, opacity: level / 2, 'z-index': level, '--size': level, lineHeight: 2 }">numbers</p>
    <p :style="[{ color: 'red' }, level > 1 && { color: 'green' }, { left: null }]">list</p>
    <p :style="css">value</p>
    <p :style="`padding-left: ${level}px`">text</p>
    <p :style="{ display: ['-webkit-box', 'flex'] }">fallbacks</p>
  </div>
</template>

<script>
export default { props: ['level', 'extra', 'css'] }
</script>
