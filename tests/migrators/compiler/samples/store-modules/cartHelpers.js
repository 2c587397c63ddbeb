import { createNamespacedHelpers } from 'vuex'

export const { mapState } = createNamespacedHelpers('cart')
