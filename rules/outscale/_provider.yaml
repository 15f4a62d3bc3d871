version: 1
prefix: outscale_
unchecked: true
