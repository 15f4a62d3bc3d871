apiVersion: v2
name: settings
version: 0.1.0
