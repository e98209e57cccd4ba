apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
data: {resolver-addresses: 127.0.0.53, resolver-valid: 5s, http2: "true", server-tokens: shop}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: master
  annotations:
    nginx.org/mergeable-ingress-type: master
    nginx.com/jwt-key: keys
    nginx.com/jwt-realm: Shop
    nginx.com/jwt-token: $cookie_token
    nginx.com/jwt-login-url: https://login.example.com/
    appprotect.f5.com/app-protect-enable: "true"
spec:
  ingressClassName: nginx
  tls: [{hosts: [shop.example.com], secretName: tls}]
  rules: [{host: shop.example.com}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: cart
  annotations:
    nginx.org/mergeable-ingress-type: minion
    nginx.org/lb-method: least_time header
    nginx.com/health-checks: "true"
    nginx.com/health-checks-mandatory: "true"
    nginx.com/health-checks-mandatory-queue: "50"
    nginx.com/slow-start: 30s
    nginx.com/sticky-cookie-services: serviceName=cart id expires=1h
spec:
  ingressClassName: nginx
  rules:
  - host: shop.example.com
    http:
      paths:
      - {path: /cart, pathType: Prefix, backend: {service: {name: cart, port: {number: 80}}}}
      - {path: /pay, pathType: Exact, backend: {service: {name: pay, port: {number: 443}}}}
      - {path: /gone, pathType: Prefix, backend: {service: {name: gone, port: {number: 80}}}}
---
apiVersion: v1
kind: Service
metadata: {name: pay}
spec: {type: ExternalName, externalName: pay.example.com}
---
apiVersion: v1
kind: Service
metadata: {name: cart}
spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: {name: cart-1, labels: {kubernetes.io/service-name: cart}}
addressType: IPv4
ports: [{port: 8080}]
endpoints: [{addresses: [10.244.0.7], conditions: {ready: true}}]
---
apiVersion: v1
kind: Pod
metadata: {name: cart-1, labels: {app: cart}}
spec:
  containers:
  - name: cart
    ports: [{containerPort: 8080}]
    readinessProbe:
      httpGet: {path: /healthz, port: 8080, httpHeaders: [{name: X-Probe, value: a b}]}
      periodSeconds: 5
---
apiVersion: v1
kind: Secret
metadata: {name: tls}
type: kubernetes.io/tls
stringData: {tls.crt: "@cert shop.example.com@", tls.key: "@key shop.example.com@"}
---
apiVersion: v1
kind: Secret
metadata: {name: keys}
type: nginx.org/jwk
stringData: {jwk: "@jwk@"}
