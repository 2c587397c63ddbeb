import { createDecorator } from 'vue-class-component'
import { log } from './log'

export const EveryOther = (): any =>
  createDecorator((options: any, name) => {
    const method = options.methods[name]
    let calls = 0
    options.methods[name] = function (...given: unknown[]) {
      if (calls++ % 2) method.apply(this, given)
    }
  })

export const Twice = (source: string): any =>
  createDecorator((options: any, name) => {
    options.computed = { ...options.computed, [name]() { return this[source] * 2 } }
  })

export const Logged: any = createDecorator((options: any, name) => {
  options.watch ??= {}
  options.watch[name] = [(value: unknown) => log(name, value)]
})

export const Wrapped = (mark: string) => (target: object, name: string, member: PropertyDescriptor) => {
  const method = member.value
  member.value = function () {
    return `${mark}${method.call(this)}${mark}`
  }
}

export const Loud = (target: object, name: string, member: PropertyDescriptor) => ({
  ...member,
  get() {
    return member.get!.call(this).toUpperCase()
  },
})
