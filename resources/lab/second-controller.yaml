# A second controller, of the class "outer", and its own kinds of resource.
apiVersion: v1
kind: Namespace
metadata: {name: market}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: outer}
spec: {controller: nginx.org/ingress-controller}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: outer, namespace: nginx-ingress, annotations: {gatehouse/stand-in: "true"}}
spec:
  replicas: 1
  selector: {matchLabels: {app: outer}}
  template:
    metadata: {labels: {app: outer}}
    spec:
      containers:
      - name: nginx-ingress
        image: registry.example.com/nginx-ingress:5.5.4
        args: [-ingress-class=outer, -global-configuration=$(POD_NAMESPACE)/listeners]
---
apiVersion: k8s.nginx.org/v1
kind: GlobalConfiguration
metadata: {name: listeners, namespace: nginx-ingress}
spec:
  listeners: [{name: orders, port: 15432, protocol: TCP}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stalls-v1, namespace: market}
spec:
  replicas: 2
  selector: {matchLabels: {app: stalls-v1}}
  template:
    metadata: {labels: {app: stalls-v1}}
    spec:
      containers:
      - name: stalls-v1
        image: registry.example.com/market/stalls:1.8
        ports: [{name: main, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: stalls-v1, namespace: market}
spec:
  selector: {app: stalls-v1}
  ports: [{name: main, port: 80, targetPort: main}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: stalls-v2, namespace: market}
spec:
  replicas: 1
  selector: {matchLabels: {app: stalls-v2}}
  template:
    metadata: {labels: {app: stalls-v2}}
    spec:
      containers:
      - name: stalls-v2
        image: registry.example.com/market/stalls:2.0
        ports: [{name: main, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: stalls-v2, namespace: market}
spec:
  selector: {app: stalls-v2}
  ports: [{name: main, port: 80, targetPort: main}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: search, namespace: market}
spec:
  replicas: 1
  selector: {matchLabels: {app: search}}
  template:
    metadata: {labels: {app: search}}
    spec:
      containers:
      - name: search
        image: registry.example.com/market/search:4.1
        ports: [{name: main, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: search, namespace: market}
spec:
  selector: {app: search}
  ports: [{name: main, port: 80, targetPort: main}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: orders, namespace: market}
spec:
  replicas: 1
  selector: {matchLabels: {app: orders}}
  template:
    metadata: {labels: {app: orders}}
    spec:
      containers:
      - name: orders
        image: registry.example.com/market/orders:16
        ports: [{name: main, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: orders, namespace: market}
spec:
  selector: {app: orders}
  ports: [{name: main, port: 80, targetPort: main}]
---
apiVersion: k8s.nginx.org/v1
kind: Policy
metadata: {name: office-only, namespace: market}
spec:
  ingressClassName: outer
  accessControl: {allow: [192.0.2.0/24]}
---
apiVersion: k8s.nginx.org/v1
kind: Policy
metadata: {name: slow-down, namespace: market}
spec:
  ingressClassName: outer
  rateLimit: {rate: 10r/s, key: "${binary_remote_addr}", zoneSize: 1m}
---
# With a Policy of its own, /admin/reports loses the one of /admin.
apiVersion: k8s.nginx.org/v1
kind: VirtualServerRoute
metadata: {name: admin, namespace: market}
spec:
  ingressClassName: outer
  host: market.example.com
  upstreams: [{name: stalls, service: stalls-v1, port: 80}]
  subroutes:
  - path: /admin
    action: {pass: stalls}
  - path: /admin/reports
    policies: [{name: slow-down}]
    action: {pass: stalls}
---
# It stays Valid, although the Service of /search is misspelt and the snippet of /internal is dropped.
apiVersion: k8s.nginx.org/v1
kind: VirtualServer
metadata: {name: market, namespace: market}
spec:
  ingressClassName: outer
  host: market.example.com
  upstreams:
  - {name: v1, service: stalls-v1, port: 80}
  - {name: v2, service: stalls-v2, port: 80}
  - {name: search, service: serach, port: 80}
  routes:
  - path: /
    matches:
    - conditions: [{header: X-Preview, value: "yes"}]
      action: {pass: v2}
    splits:
    - {weight: 100, action: {pass: v1}}
    - {weight: 0, action: {pass: v2}}
  - path: /search
    action: {pass: search}
  - path: /internal
    location-snippets: deny all;
    action: {pass: v1}
  - path: /admin
    policies: [{name: office-only}]
    route: admin
---
# Its Secret is missing, so it forwards plain text.
apiVersion: k8s.nginx.org/v1
kind: TransportServer
metadata: {name: orders, namespace: market}
spec:
  ingressClassName: outer
  listener: {name: orders, protocol: TCP}
  tls: {secret: orders-tls}
  upstreams: [{name: orders, service: orders, port: 80}]
  action: {pass: orders}
