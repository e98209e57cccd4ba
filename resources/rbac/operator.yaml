# What Gatehouse needs to make changes, on top of gatehouse-reviewer. A RoleBinding confines it to one namespace.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: gatehouse-operator
rules:
# apply and undo
- apiGroups: [networking.k8s.io]
  resources: [ingresses]
  verbs: [get, create, patch, delete]
- apiGroups: [""]
  resources: [services, secrets, configmaps]
  verbs: [get, create, patch, delete]
- apiGroups: [k8s.nginx.org]
  resources: [virtualservers, virtualserverroutes, transportservers, policies, globalconfigurations]
  verbs: [get, create, patch, delete]
# rollout and scale
- apiGroups: [""]
  resources: [replicationcontrollers]
  verbs: [get, update, patch]
- apiGroups: [""]
  resources: [pods]
  verbs: [patch, delete]
- apiGroups: [apps]
  resources: [deployments]
  verbs: [get, update, patch]
- apiGroups: [apps]
  resources: [replicasets]
  verbs: [list]
# the checks before a rollout
- apiGroups: [autoscaling]
  resources: [horizontalpodautoscalers]
  verbs: [list]
- apiGroups: [""]
  resources: [resourcequotas]
  verbs: [list]
# probe, verify, and the certificates of apply --wait. It allows any bytes to any port of a pod.
- apiGroups: [""]
  resources: [pods/portforward]
  verbs: [get, create]
