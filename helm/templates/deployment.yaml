{{- include "tablejudge.refusals" . -}}
{{- $sqlite := eq .Values.redis.mode "none" -}}
{{- $ca := .Values.redis.external.caSecret -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ include "tablejudge.name" . }}
  labels: {{- include "tablejudge.labels" (list . "api") | nindent 4 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ int .Values.replicaCount }}
  {{- end }}
  strategy:
    {{- if $sqlite }}
    type: Recreate  # only one pod may have the volume
    {{- else }}
    type: RollingUpdate
    rollingUpdate: {maxUnavailable: 0, maxSurge: 25%}
    {{- end }}
  selector:
    matchLabels: {{- include "tablejudge.selector" (list . "api") | nindent 6 }}
  template:
    metadata:
      labels: {{- merge (include "tablejudge.labels" (list . "api") | fromYaml) .Values.podLabels | toYaml | nindent 8 }}
      {{- with .Values.podAnnotations }}
      annotations: {{ toJson . }}
      {{- end }}
    spec:
      {{- include "tablejudge.pod" (list . .Values) | nindent 6 }}
      terminationGracePeriodSeconds: {{ add 15 ((.Values.settings).shutdownTimeout | default 25) }}
      containers:
        - name: api
          {{- include "tablejudge.container" (list . .Values.image) | nindent 10 }}
          env: {{- include "tablejudge.environment" . | trim | nindent 12 }}
          ports:
            - {name: http, containerPort: 8000}
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            timeoutSeconds: 5
          lifecycle:
            preStop:  # requests keep coming until every node has heard that the pod is leaving
              exec:
                command: [sleep, "5"]
          resources: {{ toJson .Values.resources }}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
            {{- if $sqlite }}
            - {name: data, mountPath: /data}
            {{- end }}
            {{- if .Values.packs.configMap }}
            - {name: packs, mountPath: /etc/tablejudge/packs, readOnly: true}
            {{- end }}
            {{- if (.Values.locales).configMap }}
            - {name: locales, mountPath: /etc/tablejudge/locales, readOnly: true}
            {{- end }}
            {{- if $ca.name }}
            - {name: redis-ca, mountPath: /etc/tablejudge/redis, readOnly: true}
            {{- end }}
      volumes:
        - name: tmp  # the workers' heartbeats and metrics
          emptyDir: {medium: Memory, sizeLimit: 64Mi}
        {{- if $sqlite }}
        - name: data
          persistentVolumeClaim:
            claimName: {{ include "tablejudge.name" . }}
        {{- end }}
        {{- with .Values.packs.configMap }}
        - name: packs
          configMap:
            name: {{ quote . }}
        {{- end }}
        {{- with (.Values.locales).configMap }}
        - name: locales
          configMap:
            name: {{ quote . }}
        {{- end }}
        {{- if $ca.name }}
        - name: redis-ca
          secret:
            secretName: {{ quote $ca.name }}
            items:
              - {key: {{ quote $ca.key }}, path: ca.crt}
        {{- end }}
