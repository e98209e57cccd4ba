# These are created after the rest of the estate. This one loses /coffee to the older coffee/menu.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: winter
  namespace: promo
  annotations:
    nginx.org/mergeable-ingress-type: minion
spec:
  ingressClassName: nginx
  rules:
  - host: cafe.example.com
    http:
      paths:
      - {path: /coffee, pathType: Prefix, backend: {service: {name: offers, port: {number: 80}}}}
      - {path: /offers, pathType: Prefix, backend: {service: {name: offers, port: {number: 80}}}}
---
# It loses the whole host to the older shop/front.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: sale
  namespace: promo
spec:
  ingressClassName: nginx
  rules:
  - host: shop.example.com
    http:
      paths:
      - {path: /sale, pathType: Prefix, backend: {service: {name: offers, port: {number: 80}}}}
