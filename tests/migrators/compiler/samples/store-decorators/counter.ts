import { Action, getModule, Module, Mutation, MutationAction, VuexModule } from 'vuex-module-decorators'
import store from './store'

@Module({ dynamic: true, namespaced: true, store, name: 'counter' })
class Counter extends VuexModule {
  count = 1
  owner = 'nobody'

  get doubled() {
    return this.count * 2
  }

  @Mutation
  private ADD(amount: number) {
    this.count += amount
  }

  @Action
  async add(amount: number) {
    this.ADD(amount + this.doubled)
  }

  @MutationAction({ mutate: ['owner'] })
  async load() {
    return { owner: 'Ada' }
  }
}

export const CounterModule = getModule(Counter)
