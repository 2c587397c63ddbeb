<style>p { color: teal }</style>
