# Anchors, merges, block scalars and both generations of Ingress.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: master
  annotations: &notes
    nginx.org/mergeable-ingress-type: master
    nginx.org/server-snippets: |-
      return 200 "a";
  labels: {<<: *notes, "n": !!str 0x1F}
spec: {ingressClassName: nginx, rules: [{host: a.example.com}], tls: [{hosts: [a.example.com], secretName: tls}]}
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata: {name: minion, annotations: {kubernetes.io/ingress.class: nginx, nginx.org/mergeable-ingress-type: 'minion'}}
spec:
  rules:
  - host: a.example.com
    http: {paths: [{path: "/t\u00e9a", backend: {serviceName: tea, servicePort: 80}}]}
---
{apiVersion: v1, kind: Secret, metadata: {name: tls}, type: kubernetes.io/tls, data: {tls.key: YQ==},
 stringData: {tls.crt: "-----BEGIN CERTIFICATE-----\nMAA=\n-----END CERTIFICATE-----\n"}}
