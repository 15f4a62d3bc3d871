version: 1
types: []
