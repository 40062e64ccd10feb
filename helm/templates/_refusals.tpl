{{/* Values that are each well formed, but cannot work together. */}}
{{- define "tablejudge.refusals" -}}
{{- $redis := .Values.redis -}}
{{- $external := $redis.external -}}
{{- $scaling := .Values.autoscaling -}}
{{- if and (eq $redis.mode "none") (or $scaling.enabled (gt (int .Values.replicaCount) 1)) -}}
  {{- fail "Several replicas need Redis to share their sessions. Set redis.mode to bundled or external, or keep replicaCount at 1 and autoscaling off." -}}
{{- end -}}
{{- if eq $redis.mode "external" -}}
  {{- if eq (empty $external.url) (empty $external.urlSecret.name) -}}
    {{- fail "An external Redis needs exactly one of redis.external.url and redis.external.urlSecret.name." -}}
  {{- end -}}
  {{- if regexMatch "^[a-z]+://[^/]*:.*@|[?&]password=" $external.url -}}
    {{- fail "redis.external.url holds a password. Move it to redis.passwordSecret, or the whole URL to redis.external.urlSecret." -}}
  {{- end -}}
  {{- if and $external.cluster $external.sentinels -}}
    {{- fail "Choose one of redis.external.cluster and redis.external.sentinels." -}}
  {{- end -}}
  {{- if and $external.sentinelPasswordSecret.name (not $external.sentinels) -}}
    {{- fail "redis.external.sentinelPasswordSecret needs redis.external.sentinels." -}}
  {{- end -}}
  {{- if and $external.caSecret.name (hasPrefix "redis://" $external.url) -}}
    {{- fail "redis.external.caSecret is for TLS. Start redis.external.url with rediss://." -}}
  {{- end -}}
{{- else if or $external.url $external.urlSecret.name $external.minReplicas $external.cluster $external.sentinels $external.sentinelPasswordSecret.name $external.caSecret.name -}}
  {{- fail "redis.external is filled in but would be ignored. Set redis.mode to external." -}}
{{- else if and (eq $redis.mode "none") $redis.passwordSecret.name -}}
  {{- fail "redis.passwordSecret is filled in, but redis.mode is none." -}}
{{- end -}}
{{- if ne (empty (.Values.settings).webhookUrl) (empty (.Values.webhookSecret).name) -}}
  {{- fail "Webhooks need both settings.webhookUrl and webhookSecret.name." -}}
{{- end -}}
{{- if and $scaling.enabled (gt (int $scaling.minReplicas) (int $scaling.maxReplicas)) -}}
  {{- fail "autoscaling.minReplicas is above autoscaling.maxReplicas." -}}
{{- end -}}
{{- if and $scaling.enabled (not (or ((.Values.resources).requests).cpu ((.Values.resources).limits).cpu)) -}}
  {{- fail "The autoscaler measures against resources.requests.cpu. Set it." -}}
{{- end -}}
{{- if and .Values.ingress.enabled (not .Values.ingress.hosts) -}}
  {{- fail "An Ingress needs a host. Set ingress.hosts." -}}
{{- end -}}
{{- end -}}
