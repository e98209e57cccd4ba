apiVersion: v1
kind: ReplicationController
metadata:
  name: coffee
  uid: 6f1c2a9e-3b57-4d08-9a41-c0ffee000001
  annotations:
    gatehouse/previous-template: '{"selector":{"app":"beans"},"template":{"metadata":{"labels":{"app":"beans"}},"spec":{"containers":[{"image":"coffee:1","name":"coffee"}]}},"version":2}'
    gatehouse/rollout-generation: "4"
    gatehouse/rollout-heartbeat: "2026-01-05T10:00:00.250Z"
    gatehouse/rollout-paused: "true"
    gatehouse/rollout-plan: '{"bridge":"6f1c2a9e-3b57-4d08-9a41-c0ffee000001","direction":"forward","finalFields":{"/spec/replicas":5},"id":"7b1f0c6e2f0a4f7c9f3b1d2e3c4b5a69","newSelector":{"app":"mocha"},"newTemplate":{"metadata":{"labels":{"app":"mocha"}},"spec":{"containers":[{"image":"coffee:3","name":"coffee"}]}},"oldSelector":{"app":"coffee"},"oldTemplate":{"metadata":{"labels":{"app":"coffee"}},"spec":{"containers":[{"image":"coffee:2","name":"coffee"}]}},"reason":"","replicas":3,"settleMs":30000,"timeoutMs":120000,"version":2}'
spec:
  replicas: 3
  selector: {app: coffee}
  template:
    metadata: {labels: {app: coffee}}
    spec: {containers: [{name: coffee, image: "coffee:2"}]}
