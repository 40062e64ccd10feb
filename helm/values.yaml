# A secret is never a value here. Each `...Secret` names a Secret in the release's namespace and a
# key in it, and is unused while its name is empty.

image:
  repository: tablejudge  # where you pushed the image built from the Dockerfile
  tag: ""  # the chart's appVersion if empty
  digest: ""  # sha256:..., used in place of the tag
  pullPolicy: IfNotPresent
imagePullSecrets: []
fullnameOverride: ""

replicaCount: 1
resources:
  requests: {cpu: 500m, memory: 256Mi}
  limits: {memory: 768Mi}

# The service's settings (docs/reference/settings.md) in camel case: sessionTtl is
# TABLEJUDGE_SESSION_TTL.
settings:
  workers: 1  # one for each core that the pod may use
  rateLimit: 3000/minute  # for each client; "" for no limit
  # Unless you set it, the cap on sessions fits the store: 40 for each MiB of the bundled Redis,
  # 50,000 on SQLite, and 1,000,000 on an external Redis. 0 is no cap.
  # maxSessions: 100000
  # Unless you set it, this is 1 behind the chart's Ingress with a ClusterIP Service, or else 0.
  # trustedProxies: 1
  # games: [mole-king]  # of those in the image
  # sessionTtl: 604800
  # uploadQuotaMib: 64
  # webhookUrl: https://bot.example.com/hooks  # needs webhookSecret
  # corsOrigins: [https://play.example.com]
apiKeysSecret: {name: "", key: api-keys}  # keys with commas between
webhookSecret: {name: "", key: webhook-secret}  # whsec_ and what `openssl rand -base64 32` prints

packs:
  configMap: ""  # a ConfigMap with one pack file a key, read when a pod starts
locales:
  configMap: ""  # a ConfigMap with one translation a key, such as fr.po, read when a pod starts

redis:
  # bundled: the chart runs one Redis. external: you do. none: SQLite, and so one replica.
  mode: bundled
  # With the bundled Redis and no name here, the chart makes a password and keeps it on upgrades.
  # Name your own if you deploy through `helm template`, which cannot read the last one back.
  passwordSecret: {name: "", key: password}
  bundled:
    image: {repository: redis, tag: 8.2-alpine, digest: "", pullPolicy: IfNotPresent}
    # Room for sessions. When it is full Redis refuses writes and drops nothing. The container
    # gets twice this, because rewriting the append-only file can copy every page.
    maxMemoryMiB: 256
    appendfsync: always  # `everysec` writes less often, and can lose moves if the node dies
    storage: {size: 2Gi, className: ""}  # fixed once installed
    resources:
      requests: {cpu: 100m}
    nodeSelector: {}
    tolerations: []
    affinity: {}
  external:
    url: ""  # redis://host:6379/0, or rediss:// for TLS
    urlSecret: {name: "", key: url}  # in place of `url`, for one that holds a password
    # How many replicas must have a write before it is answered. Set 1 wherever Redis has replicas,
    # or a failover can lose acknowledged moves.
    minReplicas: 0
    cluster: false
    sentinels: []  # host:port each. The URL's host is then the name of the sentinels' service
    sentinelPasswordSecret: {name: "", key: sentinel-password}
    caSecret: {name: "", key: ca.crt}

sqlite:  # only with redis.mode none
  storage: {size: 2Gi, className: ""}

service:
  type: ClusterIP
  port: 80
  annotations: {}

# The controller must pass bodies of 2 MiB, wait 60 seconds for an answer, and not buffer streams.
ingress:
  enabled: false
  className: ""
  annotations: {}
  hosts: []
  tlsSecretName: ""

autoscaling:
  enabled: false
  minReplicas: 2
  maxReplicas: 10
  targetCPUUtilizationPercentage: 70

podDisruptionBudget:
  enabled: false
  maxUnavailable: 1

networkPolicy:
  enabled: false
  from: []  # peers that may call the service, Prometheus among them. Empty admits all
  redisEgress: []  # rules that reach an external Redis. Empty leaves egress open in that mode
  webhookEgress: []  # rules that reach settings.webhookUrl. Empty leaves egress open if that is set

serviceMonitor:
  enabled: false
  interval: 30s
  labels: {}

podAnnotations: {}
podLabels: {}
# Set an id to null where the platform assigns them. These go for every pod of the chart.
podSecurityContext: {runAsUser: 10001, runAsGroup: 10001, fsGroup: 10001}
nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []
