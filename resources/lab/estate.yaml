# The lab's estate. Each placeholder between @ signs becomes a new key or certificate at every start.
apiVersion: v1
kind: Namespace
metadata: {name: nginx-ingress}
---
apiVersion: v1
kind: Namespace
metadata: {name: cafe}
---
apiVersion: v1
kind: Namespace
metadata: {name: coffee}
---
apiVersion: v1
kind: Namespace
metadata: {name: tea}
---
apiVersion: v1
kind: Namespace
metadata: {name: promo}
---
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Namespace
metadata: {name: bank}
---
apiVersion: v1
kind: Namespace
metadata: {name: blog}
---
apiVersion: v1
kind: Namespace
metadata: {name: docs}
---
apiVersion: networking.k8s.io/v1
kind: IngressClass
metadata: {name: nginx}
spec: {controller: nginx.org/ingress-controller}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: nginx-config, namespace: nginx-ingress}
data: {proxy-connect-timeout: 10s}
---
# Nothing runs in the lab, but this is where Gatehouse finds the controller's settings.
apiVersion: apps/v1
kind: Deployment
metadata: {name: nginx-ingress, namespace: nginx-ingress, annotations: {gatehouse/stand-in: "true"}}
spec:
  replicas: 2
  selector: {matchLabels: {app: nginx-ingress}}
  template:
    metadata: {labels: {app: nginx-ingress}}
    spec:
      containers:
      - name: nginx-plus-ingress
        image: registry.example.com/nginx-plus-ingress:5.5.4
        args: [-nginx-plus, -ingress-class=nginx, -nginx-configmaps=$(POD_NAMESPACE)/nginx-config]
---
# It expires soon.
apiVersion: v1
kind: Secret
metadata: {name: cafe-tls, namespace: cafe}
type: kubernetes.io/tls
stringData:
  tls.crt: "@certificate cafe.example.com 12@"
  tls.key: "@key cafe.example.com@"
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: master
  namespace: cafe
  annotations:
    nginx.org/mergeable-ingress-type: master
spec:
  ingressClassName: nginx
  tls: [{hosts: [cafe.example.com], secretName: cafe-tls}]
  rules:
  - host: cafe.example.com
---
apiVersion: v1
kind: ReplicationController
metadata: {name: coffee, namespace: coffee}
spec:
  replicas: 3
  selector: {app: coffee}
  template:
    metadata: {labels: {app: coffee}}
    spec:
      containers:
      - name: coffee
        image: registry.example.com/coffee/coffee:1.4
        ports: [{name: http, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 5}
---
apiVersion: v1
kind: Service
metadata: {name: coffee, namespace: coffee}
spec:
  selector: {app: coffee}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: menu
  namespace: coffee
  annotations:
    nginx.org/mergeable-ingress-type: minion
    nginx.com/health-checks: "true"
spec:
  ingressClassName: nginx
  rules:
  - host: cafe.example.com
    http:
      paths:
      - {path: /coffee, pathType: Prefix, backend: {service: {name: coffee, port: {number: 80}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tea, namespace: tea}
spec:
  replicas: 2
  selector: {matchLabels: {app: tea}}
  template:
    metadata: {labels: {app: tea}}
    spec:
      containers:
      - name: tea
        image: registry.example.com/tea/tea:2.0
        ports: [{name: web, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 5}
---
# Its pods call their port "web", so /tea answers 502 while every pod is Ready.
apiVersion: v1
kind: Service
metadata: {name: tea, namespace: tea}
spec:
  selector: {app: tea}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: menu
  namespace: tea
  annotations:
    nginx.org/mergeable-ingress-type: minion
spec:
  ingressClassName: nginx
  rules:
  - host: cafe.example.com
    http:
      paths:
      - {path: /tea, pathType: Prefix, backend: {service: {name: tea, port: {number: 80}}}}
---
apiVersion: v1
kind: Secret
metadata: {name: shop-tls, namespace: shop}
type: kubernetes.io/tls
stringData:
  tls.crt: "@certificate shop.example.com 71@"
  tls.key: "@key shop.example.com@"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: storefront, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: storefront}}
  template:
    # They answer 400 to any Host but their address, so they are Ready while the check of NGINX Plus fails.
    metadata: {labels: {app: storefront, gatehouse/own-host-only: "true"}}
    spec:
      containers:
      - name: storefront
        image: registry.example.com/shop/storefront:5.2
        ports: [{name: http, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 5}
---
apiVersion: v1
kind: Service
metadata: {name: storefront, namespace: shop}
spec:
  selector: {app: storefront}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: cart, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: cart}}
  template:
    metadata: {labels: {app: cart}}
    spec:
      containers:
      - name: cart
        image: registry.example.com/shop/cart:3.1
        ports: [{name: http, containerPort: 8080}]
        readinessProbe: {tcpSocket: {port: 8080}}
---
apiVersion: v1
kind: Service
metadata: {name: cart, namespace: shop}
spec:
  selector: {app: cart}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: front
  namespace: shop
  annotations:
    nginx.com/health-checks: "true"
spec:
  ingressClassName: nginx
  tls: [{hosts: [shop.example.com], secretName: shop-tls}]
  rules:
  - host: shop.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: storefront, port: {number: 80}}}}
      - {path: /cart, pathType: Prefix, backend: {service: {name: cart, port: {number: 80}}}}
---
# It was issued for another host.
apiVersion: v1
kind: Secret
metadata: {name: blog-tls, namespace: blog}
type: kubernetes.io/tls
stringData:
  tls.crt: "@certificate www.example.com 200@"
  tls.key: "@key www.example.com@"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: blog, namespace: blog}
spec:
  replicas: 1
  selector: {matchLabels: {app: blog}}
  template:
    metadata: {labels: {app: blog}}
    spec:
      containers:
      - name: blog
        image: registry.example.com/blog/blog:6.0
        ports: [{name: http, containerPort: 8080}]
---
apiVersion: v1
kind: Service
metadata: {name: blog, namespace: blog}
spec:
  selector: {app: blog}
  ports: [{name: http, port: 80, targetPort: 8080}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: blog
  namespace: blog
spec:
  ingressClassName: nginx
  tls: [{hosts: [blog.example.com], secretName: blog-tls}]
  rules:
  - host: blog.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: blog, port: {number: 80}}}}
---
# The certificate was renewed and the key was not.
apiVersion: v1
kind: Secret
metadata: {name: bank-tls, namespace: bank}
type: kubernetes.io/tls
stringData:
  tls.crt: "@certificate bank.example.com 150@"
  tls.key: "@key last-year.bank.example.com@"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: ledger, namespace: bank}
spec:
  replicas: 2
  selector: {matchLabels: {app: ledger}}
  template:
    metadata: {labels: {app: ledger}}
    spec:
      containers:
      - name: ledger
        image: registry.example.com/bank/ledger:9.3
        ports: [{name: http, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 5}
---
apiVersion: v1
kind: Service
metadata: {name: ledger, namespace: bank}
spec:
  selector: {app: ledger}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: online
  namespace: bank
spec:
  ingressClassName: nginx
  tls: [{hosts: [bank.example.com], secretName: bank-tls}]
  rules:
  - host: bank.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: ledger, port: {number: 80}}}}
---
# An orphan: its host has no master.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: api
  namespace: bank
  annotations:
    nginx.org/mergeable-ingress-type: minion
spec:
  ingressClassName: nginx
  rules:
  - host: api.example.com
    http:
      paths:
      - {path: /v1, pathType: Prefix, backend: {service: {name: ledger, port: {number: 80}}}}
---
apiVersion: v1
kind: Secret
metadata: {name: docs-tls, namespace: docs}
type: kubernetes.io/tls
stringData:
  tls.crt: "@certificate docs.example.com 300@"
  tls.key: "@key docs.example.com@"
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: manual, namespace: docs}
spec:
  replicas: 2
  selector: {matchLabels: {app: manual}}
  template:
    metadata: {labels: {app: manual}}
    spec:
      containers:
      - name: manual
        image: registry.example.com/docs/manual:1.0
        ports: [{name: http, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 5}
---
apiVersion: v1
kind: Service
metadata: {name: manual, namespace: docs}
spec:
  selector: {app: manual}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: manual
  namespace: docs
  annotations:
    nginx.com/health-checks: "true"
spec:
  ingressClassName: nginx
  tls: [{hosts: [docs.example.com], secretName: docs-tls}]
  rules:
  - host: docs.example.com
    http:
      paths:
      - {path: /, pathType: Prefix, backend: {service: {name: manual, port: {number: 80}}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: offers, namespace: promo}
spec:
  replicas: 1
  selector: {matchLabels: {app: offers}}
  template:
    metadata: {labels: {app: offers}}
    spec:
      containers:
      - name: offers
        image: registry.example.com/promo/offers:0.9
        ports: [{name: http, containerPort: 8080}]
        readinessProbe: {httpGet: {path: /healthz, port: 8080}, periodSeconds: 5}
---
apiVersion: v1
kind: Service
metadata: {name: offers, namespace: promo}
spec:
  selector: {app: offers}
  ports: [{name: http, port: 80, targetPort: http}]
---
apiVersion: v1
kind: Namespace
metadata: {name: team-a}
---
# The control planes of two vclusters. Neither runs here; they are how Gatehouse finds the tenants.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: dev
  namespace: team-a
  labels: {app: vcluster, release: dev, chart: vcluster-0.36.1}
  annotations: {loft.sh/paused: "true"}
spec:
  replicas: 0
  selector: {matchLabels: {app: vcluster, release: dev}}
  template:
    metadata: {labels: {app: vcluster, release: dev}}
    spec:
      containers: [{name: syncer, image: "registry.example.com/vcluster:0.36.1"}]
---
apiVersion: v1
kind: Namespace
metadata: {name: team-b}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: staging
  namespace: team-b
  labels: {app: vcluster, release: staging, chart: vcluster-0.36.1}
spec:
  replicas: 1
  selector: {matchLabels: {app: vcluster, release: staging}}
  template:
    metadata: {labels: {app: vcluster, release: staging}}
    spec:
      containers: [{name: syncer, image: "registry.example.com/vcluster:0.36.1"}]
