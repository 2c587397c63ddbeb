goal: Move the tool library to React
acceptance:
  explore: 6
  urls:
    /tools/:id: [/tools/2]
