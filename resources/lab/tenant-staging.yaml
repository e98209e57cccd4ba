# The vcluster staging. The host gets the translation of these, after those of dev.
apiVersion: v1
kind: Pod
metadata: {name: web-1, namespace: shop, labels: {app: web}}
spec:
  containers: [{name: web, image: "registry.example.com/shop/web:2.0", ports: [{containerPort: 8080}]}]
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
metadata: {name: web, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
  - host: staging.apps.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
---
# Nothing in its own cluster tells this tenant that dev holds the host.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: demo, namespace: shop}
spec:
  ingressClassName: nginx
  rules:
  - host: dev.apps.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: web, port: {number: 80}}}}
