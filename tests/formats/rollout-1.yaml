apiVersion: v1
kind: ReplicationController
metadata:
  name: coffee
  annotations:
    gatehouse/previous-template: '{"template":{"metadata":{"labels":{"app":"coffee"}},"spec":{"containers":[{"image":"coffee:1","name":"coffee"}]}},"version":1}'
    gatehouse/rollout-generation: "4"
    gatehouse/rollout-heartbeat: 0d3c0b0e5d5b4d0c8a4f6f1f6f1f0a11
    gatehouse/rollout-plan: '{"direction":"forward","id":"7b1f0c6e2f0a4f7c9f3b1d2e3c4b5a69","newTemplate":{"metadata":{"labels":{"app":"coffee"}},"spec":{"containers":[{"image":"coffee:3","name":"coffee"}]}},"oldTemplate":{"metadata":{"labels":{"app":"coffee"}},"spec":{"containers":[{"image":"coffee:2","name":"coffee"}]}},"reason":"","replicas":3,"settleMs":30000,"timeoutMs":120000,"version":1}'
spec:
  replicas: 3
  selector: {app: coffee}
  template:
    metadata: {labels: {app: coffee}}
    spec: {containers: [{name: coffee, image: "coffee:2"}]}
