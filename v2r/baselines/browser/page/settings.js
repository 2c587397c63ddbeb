// served_scripts.py changes these for an app that fails with them.
export const settings = { seeded: true, day: '2025-03-12', /* changes */ };
