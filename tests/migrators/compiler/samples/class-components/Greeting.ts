import { Component, Vue } from 'vue-property-decorator'

@Component
export default class Greeting extends Vue {
  greeting = 'Hello'
}
