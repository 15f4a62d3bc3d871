version: 1
prefix: citrixadc_
unchecked: true
