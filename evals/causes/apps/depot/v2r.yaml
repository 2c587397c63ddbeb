acceptance: {explore: 0, viewports: [480x320]}
