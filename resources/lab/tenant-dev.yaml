# What the vcluster dev had when it was paused. The host gets the translation of these.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Pod
metadata: {name: web-1, namespace: shop, labels: {app: web}}
spec:
  containers: [{name: web, image: "registry.example.com/shop/web:2.1", ports: [{containerPort: 8080}]}]
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec:
  selector: {app: web}
  ports: [{port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: web
  namespace: shop
  annotations:
    nginx.org/proxy-read-timeout: 30s
spec:
  ingressClassName: nginx
  rules:
  - host: dev.apps.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
---
# vcluster renames the backend and not the annotation, so the host's controller rejects it.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: chat
  namespace: shop
  annotations:
    nginx.org/websocket-services: web
spec:
  ingressClassName: nginx
  rules:
  - host: chat.apps.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
