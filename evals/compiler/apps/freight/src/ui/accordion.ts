import type { InjectionKey, Ref } from "vue";

export const AccordionKey: InjectionKey<{ open: Ref<string | null>; toggle(id: string): void }> = Symbol("accordion");
