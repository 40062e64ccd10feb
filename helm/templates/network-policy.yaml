{{- if .Values.networkPolicy.enabled }}
{{- $policy := .Values.networkPolicy }}
{{- $mode := .Values.redis.mode }}
{{- $webhook := (.Values.settings).webhookUrl }}
{{- $openEgress := or (and (eq $mode "external") (not $policy.redisEgress)) (and $webhook (not $policy.webhookEgress)) }}
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "tablejudge.name" . }}
  labels: {{- include "tablejudge.labels" (list . "api") | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "tablejudge.selector" (list . "api") | nindent 6 }}
  policyTypes: [Ingress{{ if not $openEgress }}, Egress{{ end }}]
  ingress:
    - ports: [{port: 8000}]
      {{- if $policy.from }}
      from:
        - podSelector:
            matchLabels: {{- include "tablejudge.selector" (list . "test") | nindent 14 }}
        {{- toYaml $policy.from | nindent 8 }}
      {{- end }}
  {{- if not (or $openEgress (and (eq $mode "none") (not $webhook))) }}
  egress:
    - ports: [{port: 53, protocol: UDP}, {port: 53, protocol: TCP}]
    {{- if eq $mode "bundled" }}
    - ports: [{port: 6379}]
      to:
        - podSelector:
            matchLabels: {{- include "tablejudge.selector" (list . "redis") | nindent 14 }}
    {{- else if eq $mode "external" }}
    {{- toYaml $policy.redisEgress | nindent 4 }}
    {{- end }}
    {{- if $webhook }}
    {{- toYaml $policy.webhookEgress | nindent 4 }}
    {{- end }}
  {{- end }}
{{- if eq $mode "bundled" }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: {{ include "tablejudge.redisName" . }}
  labels: {{- include "tablejudge.labels" (list . "redis") | nindent 4 }}
spec:
  podSelector:
    matchLabels: {{- include "tablejudge.selector" (list . "redis") | nindent 6 }}
  policyTypes: [Ingress, Egress]
  ingress:
    - ports: [{port: 6379}]
      from:
        - podSelector:
            matchLabels: {{- include "tablejudge.selector" (list . "api") | nindent 14 }}
{{- end }}
{{- end }}
