apiVersion: v1
kind: ConfigMap
metadata:
  name: '{{ .Release.Name }}-settings'
data:
  level: info
