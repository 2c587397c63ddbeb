kits: [kits/pebbles]
acceptance:
  explore: 0
  viewports: [320x240]
