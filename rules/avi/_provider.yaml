version: 1
prefix: avi_
unchecked: true
default_place: controller
places:
  controller: [provider.avi_controller]
