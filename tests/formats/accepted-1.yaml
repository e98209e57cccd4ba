version: 1
accepted:
- code: secret-missing
  name: shop/front
  reason: cert-manager makes it
- code: service-missing
  kind: Ingress
  name: shop/front
  host: shop.example.com
  path: /
  reason: it is in another chart
