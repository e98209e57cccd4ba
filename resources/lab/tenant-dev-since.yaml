# What the tenant of dev has changed since it was paused, and the host does not have.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  namespace: shop
  annotations:
    nginx.org/proxy-read-timeout: 90s
spec:
  ingressClassName: nginx
  rules:
  - host: dev.apps.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: help, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
  - host: help.apps.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
