{{/* Takes a variable's name and a secret reference. Nothing if the reference has no name. */}}
{{- define "tablejudge.fromSecret" -}}
{{- if (last . | default dict).name }}
- name: {{ first . }}
  valueFrom:
    secretKeyRef: {{ toJson (last .) }}
{{- end }}
{{- end -}}

{{/* Takes the root and a variable's name. */}}
{{- define "tablejudge.redisPassword" -}}
{{- $root := first . -}}
{{- $secret := $root.Values.redis.passwordSecret -}}
{{- if and (eq $root.Values.redis.mode "bundled") (not $secret.name) -}}
{{- $secret = dict "name" (include "tablejudge.redisName" $root) "key" "password" -}}
{{- end -}}
{{- include "tablejudge.fromSecret" (list (last .) $secret) -}}
{{- end -}}

{{/* A cap that refuses new sessions before the store is too full for the games under way. */}}
{{- define "tablejudge.maxSessions" -}}
{{- get (dict "bundled" (mul 40 .Values.redis.bundled.maxMemoryMiB) "none" 50000 "external" 1000000) .Values.redis.mode -}}
{{- end -}}

{{- define "tablejudge.environment" -}}
{{- $external := .Values.redis.external -}}
{{- $settings := deepCopy (.Values.settings | default dict) -}}
{{- /* YAML reads a bare `off` as false. */ -}}
{{- if kindIs "bool" $settings.accessLog }}{{ $_ := set $settings "accessLog" "off" }}{{ end -}}
{{- if not (hasKey $settings "maxSessions") }}{{ $_ := set $settings "maxSessions" (include "tablejudge.maxSessions" .) }}{{ end -}}
{{- /* Only the Ingress can then bring requests from outside, so its header can be trusted. */ -}}
{{- if and .Values.ingress.enabled (eq .Values.service.type "ClusterIP") (not (hasKey $settings "trustedProxies")) }}{{ $_ := set $settings "trustedProxies" 1 }}{{ end -}}
{{- if (.Values.locales).configMap }}{{ $_ := set $settings "localesDir" "/etc/tablejudge/locales" }}{{ end -}}
{{- if .Values.packs.configMap }}{{ $_ := set $settings "packsDir" "/etc/tablejudge/packs" }}{{ end -}}
{{- if eq .Values.redis.mode "none" }}{{ $_ := set $settings "dataDir" "/data" }}{{ end -}}
{{- if eq .Values.redis.mode "bundled" }}{{ $_ := set $settings "redisUrl" (printf "redis://%s:6379/0" (include "tablejudge.redisName" .)) }}{{ end -}}
{{- with $external.url }}{{ $_ := set $settings "redisUrl" . }}{{ end -}}
{{- with $external.minReplicas }}{{ $_ := set $settings "redisMinReplicas" . }}{{ end -}}
{{- with $external.cluster }}{{ $_ := set $settings "redisCluster" . }}{{ end -}}
{{- with $external.sentinels }}{{ $_ := set $settings "redisSentinels" . }}{{ end -}}
{{- if $external.caSecret.name }}{{ $_ := set $settings "redisCaFile" "/etc/tablejudge/redis/ca.crt" }}{{ end -}}
{{- range $name, $value := $settings }}
- name: TABLEJUDGE_{{ snakecase $name | upper }}
  {{- if kindIs "slice" $value }}
  value: {{ join "," $value | quote }}
  {{- else if kindIs "string" $value }}
  value: {{ quote $value }}
  {{- else }}{{/* `quote` alone would write 2592000 as 2.592e+06. */}}
  value: {{ toJson $value | quote }}
  {{- end }}
{{- end }}
{{- include "tablejudge.fromSecret" (list "TABLEJUDGE_API_KEYS" .Values.apiKeysSecret) }}
{{- include "tablejudge.fromSecret" (list "TABLEJUDGE_WEBHOOK_SECRET" .Values.webhookSecret) }}
{{- include "tablejudge.fromSecret" (list "TABLEJUDGE_REDIS_URL" $external.urlSecret) }}
{{- include "tablejudge.redisPassword" (list . "TABLEJUDGE_REDIS_PASSWORD") }}
{{- include "tablejudge.fromSecret" (list "TABLEJUDGE_REDIS_SENTINEL_PASSWORD" $external.sentinelPasswordSecret) }}
{{- end -}}
