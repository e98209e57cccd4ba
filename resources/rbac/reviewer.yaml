# All that Gatehouse needs to show a cluster with no blind spot.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gatehouse-reviewer
rules:
- apiGroups: [networking.k8s.io]
  resources: [ingresses, ingressclasses]
  verbs: [list, watch]
- apiGroups: [discovery.k8s.io]
  resources: [endpointslices]
  verbs: [list, watch]
- apiGroups: [""]
  resources: [services, pods, events, replicationcontrollers, configmaps]
  verbs: [list, watch]
# To find the controller and its settings.
- apiGroups: [apps]
  resources: [deployments, daemonsets, statefulsets]
  verbs: [list, watch]
# For traffic and the last reload. Gatehouse reads no workload's log in audit mode, but whoever holds this rule can.
- apiGroups: [""]
  resources: [pods/log]
  verbs: [get]
# Read only where they are installed.
- apiGroups: [k8s.nginx.org]
  resources: [virtualservers, virtualserverroutes, transportservers, policies, globalconfigurations]
  verbs: [list, watch]
- apiGroups: [cert-manager.io]
  resources: [certificates, certificaterequests, issuers, clusterissuers]
  verbs: [list, watch]
- apiGroups: [acme.cert-manager.io]
  resources: [challenges]
  verbs: [list, watch]
# Read only under --rules legacy and --watch-namespace-label, in that order.
- apiGroups: [""]
  resources: [endpoints, namespaces]
  verbs: [list, watch]
# Gatehouse shows no key, but whoever holds this rule can read them all with other tools. Without it,
# Secrets are a blind spot, and an operator's snapshot gives the reviewer the certificate facts.
- apiGroups: [""]
  resources: [secrets]
  verbs: [list, watch]
