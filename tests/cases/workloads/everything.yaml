# Every kind of volume that Kubernetes 1.34 enables, and far more fields than Gatehouse reads. The server adds
# defaults to it and rewrites the quantity 0.5, so only a comparison after a dry run finds it unchanged.
apiVersion: v1
kind: ReplicationController
metadata:
  name: everything
  namespace: default
  labels: {team: cafe}
  annotations: {example.com/owner: baristas}
spec:
  replicas: 2
  selector: {app: everything}
  template:
    metadata:
      labels: {app: everything, tier: front}
      annotations: {example.com/scrape: "true", controller.kubernetes.io/pod-deletion-cost: "7"}
    spec:
      nodeSelector: {disk: ssd}
      nodeName: lab-node
      serviceAccountName: barista
      automountServiceAccountToken: false
      restartPolicy: Always
      dnsPolicy: ClusterFirstWithHostNet
      dnsConfig: {options: [{name: ndots, value: "2"}]}
      terminationGracePeriodSeconds: 45
      imagePullSecrets: [{name: registry}]
      hostAliases: [{ip: 127.0.0.1, hostnames: [self]}]
      securityContext: {runAsUser: 1000, fsGroup: 2000, seccompProfile: {type: RuntimeDefault}}
      tolerations: [{key: dedicated, operator: Exists, effect: NoSchedule}]
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - {weight: 5, podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: everything}}}}
      topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway}]
      initContainers:
      - {name: prepare, image: "prepare:1", command: [sh, -c, "echo 'é \"%1\"'"]}
      containers:
      - name: web
        image: web:1
        imagePullPolicy: Always
        command: [/bin/web]
        args: [--port, "8080", ""]
        workingDir: /srv
        terminationMessagePath: /tmp/last-words
        ports:
        - {name: http, containerPort: 8080, hostPort: 18080, hostIP: 127.0.0.1, protocol: TCP}
        - {containerPort: 53, protocol: UDP}
        volumeMounts:
        - {name: host-path, mountPath: /host, readOnly: true}
        - {name: config-map, mountPath: /etc/web.conf, subPath: web.conf}
        resources:
          limits: {cpu: 0.5, memory: 128Mi}
          requests: {cpu: 100m, memory: 64Mi}
        env:
        - {name: PLAIN, value: "two\nlines"}
        - {name: EMPTY}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: MODE, valueFrom: {configMapKeyRef: {name: web, key: mode}}}
        - {name: TOKEN, valueFrom: {secretKeyRef: {name: web, key: token}}}
        - {name: CORES, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        envFrom: [{prefix: WEB_, configMapRef: {name: web}}]
        livenessProbe: {exec: {command: [/bin/alive]}, initialDelaySeconds: 3, timeoutSeconds: 2, periodSeconds: 7, failureThreshold: 5}
        readinessProbe:
          httpGet: {path: /healthz, port: 8080, host: 127.0.0.1, scheme: HTTPS, httpHeaders: [{name: X-Probe, value: ready}]}
          successThreshold: 2
        startupProbe: {tcpSocket: {port: http}}
        lifecycle: {preStop: {sleep: {seconds: 5}}}
        securityContext: {readOnlyRootFilesystem: true, capabilities: {drop: [ALL]}}
      volumes:
      - {name: host-path, hostPath: {path: /srv}}
      - {name: empty-dir, emptyDir: {medium: Memory, sizeLimit: 1Gi}}
      - {name: secret, secret: {secretName: web}}
      - {name: git-repo, gitRepo: {repository: "https://example.com/web.git", revision: main, directory: web}}
      - {name: gce, gcePersistentDisk: {pdName: disk, fsType: ext4, partition: 1, readOnly: true}}
      - {name: aws, awsElasticBlockStore: {volumeID: vol-1, fsType: ext4, partition: 1, readOnly: true}}
      - {name: nfs, nfs: {server: 127.0.0.1, path: /export}}
      - {name: iscsi, iscsi: {targetPortal: "127.0.0.1:3260", iqn: "iqn.2001-04.com.example:storage", lun: 0}}
      - {name: glusterfs, glusterfs: {endpoints: gluster, path: volume}}
      - {name: claim, persistentVolumeClaim: {claimName: data}}
      - {name: rbd, rbd: {monitors: ["127.0.0.1:6789"], image: disk}}
      - {name: flex, flexVolume: {driver: example/lvm, options: {size: 1G}}}
      - {name: cinder, cinder: {volumeID: one}}
      - {name: cephfs, cephfs: {monitors: ["127.0.0.1:6789"]}}
      - {name: flocker, flocker: {datasetName: data}}
      - {name: downward, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
      - {name: fc, fc: {targetWWNs: [500a0982991b8dc5], lun: 2}}
      - {name: azure-file, azureFile: {secretName: azure, shareName: share}}
      - {name: config-map, configMap: {name: web, items: [{key: conf, path: web.conf, mode: 0440}]}}
      - {name: projected, projected: {sources: [{serviceAccountToken: {path: token, expirationSeconds: 3600}}]}}
      - {name: csi, csi: {driver: csi.example.com}}
      - {name: ephemeral, ephemeral: {volumeClaimTemplate: {spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}}}}
      - {name: azure-disk, azureDisk: {diskName: disk, diskURI: "https://example.com/vhds/disk.vhd"}}
      - {name: vsphere, vsphereVolume: {volumePath: "[store] disk.vmdk"}}
      - {name: quobyte, quobyte: {registry: "127.0.0.1:7861", volume: data}}
      - {name: photon, photonPersistentDisk: {pdID: one}}
      - {name: portworx, portworxVolume: {volumeID: one}}
      - {name: scaleio, scaleIO: {gateway: "https://example.com", system: one, volumeName: data, secretRef: {name: scaleio}}}
      - {name: storageos, storageos: {volumeName: data}}
