kits: []
