version: 1
prefix: avi_
unchecked: true
default_place: controller
places:
  controller: [provider.avi_controller]
settings:
  neutral: [avi_api_timeout, avi_version, avi_password, avi_authtoken]
  credentials: [avi_username]
