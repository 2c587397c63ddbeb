"""Vuex: which of its modules can be Zustand stores, and who may then read them with a hook."""
