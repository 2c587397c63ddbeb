<template>
  <div>
    <p :title="value" :data-value="value" :aria-hidden="value" :custom="value" :hidden="value">plain</p>
    <p :draggable="value" :contenteditable="value" :spellcheck="value">enumerated</p>
    <button :disabled="value">boolean</button>
    <input :readonly="value" :required="value" :placeholder="value" />
    <label for="x" tabindex="0" accesskey="k" data-camelCase="1">Label</label>
    <input id="x" maxlength="3" autocomplete="off" readonly disabled="disabled" value="fixed" />
    <input type="checkbox" checked /><a download href="#top" hreflang="en">link</a>
    <p contenteditable draggable="true" data-empty flag>static</p>
    <table cellpadding="0" cellspacing="0" border="1"><tr><td colspan="2" :rowspan="at + 1" align="left">cell</td></tr></table>
    <textarea rows="2">inner text</textarea>
    <select><option>a</option><option selected>b</option></select>
    <button id="next" @click="at++">Next</button>
  </div>
</template>

<script>
const VALUES = [null, false, true, '', 0, 'false']

export default {
  data: () => ({ at: 0 }),
  computed: {
    value() {
      return VALUES[this.at]
    },
  },
}
</script>
