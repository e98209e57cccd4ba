apiVersion: v1
kind: ConfigMap
metadata: {name: settings}
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: cart
  annotations:
    nginx.com/health-checks: "true"
    nginx.com/jwt-key: absent
    nginx.org/websocket-services: cart
spec:
  tls: [{hosts: [shop.example.com], secretName: absent}]
  rules: [{host: shop.example.com, http: {paths: [{path: /cart, backend: {serviceName: cart, servicePort: 80}}]}}]
---
apiVersion: v1
kind: Service
metadata: {name: cart}
spec: {selector: {app: cart}, ports: [{port: 80, targetPort: 8080}]}
---
apiVersion: v1
kind: Endpoints
metadata: {name: cart}
subsets: [{addresses: [{ip: 10.244.0.7}], ports: [{port: 8080}]}]
---
apiVersion: v1
kind: Pod
metadata: {name: cart-1, labels: {app: cart}}
spec:
  containers:
  - name: cart
    ports: [{containerPort: 8080}]
    readinessProbe: {httpGet: {path: /healthz, port: 8080, scheme: HTTPS}}
