"""Values that the chart must not install."""

import pytest

NO_REDIS = {"redis": {"mode": "none"}}


def external(**values):
    return {"redis": {"mode": "external", "external": values}}


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        (NO_REDIS | {"replicaCount": 2}, "Several replicas need Redis"),
        (NO_REDIS | {"autoscaling": {"enabled": True}}, "Several replicas need Redis"),
        ({"redis": {"mode": "none", "passwordSecret": {"name": "a"}}}, "redis.mode is none"),
        ({"redis": {"external": {"url": "redis://redis.example"}}}, "Set redis.mode to external"),
        (external(), "exactly one of"),
        (external(url="redis://redis.example", urlSecret={"name": "a"}), "exactly one of"),
        (external(url="redis://:hunter2@redis.example"), "holds a password"),
        (external(url="redis://redis.example?password=hunter2"), "holds a password"),
        (external(url="redis://main", cluster=True, sentinels=["a.example:1"]), "Choose one of"),
        (external(url="redis://redis.example", caSecret={"name": "a"}), "is for TLS"),
        (external(url="redis://main", sentinelPasswordSecret={"name": "a"}), "needs redis.ext"),
        ({"autoscaling": {"enabled": True, "minReplicas": 11}}, "minReplicas is above"),
        ({"autoscaling": {"enabled": True}, "resources": None}, "resources.requests.cpu"),
        ({"ingress": {"enabled": True}}, "Set ingress.hosts"),
        ({"redis": {"external": {"minReplicas": 1}}}, "Set redis.mode to external"),
        ({"settings": {"webhookUrl": "https://bot.example"}}, "Webhooks need both"),
        ({"webhookSecret": {"name": "a"}}, "Webhooks need both"),
        # Against the schema.
        ({"replicas": 2}, "replicas"),
        ({"replicaCount": "two"}, "replicaCount"),
        ({"redis": {"mode": "memcached"}}, "mode"),
        ({"redis": {"password": "hunter2"}}, "password"),
        ({"settings": {"apiKeys": "hunter2"}}, "apiKeys"),
        ({"settings": {"sessionTtl": 0}}, "sessionTtl"),
        ({"settings": {"rateLimit": "600"}}, "rateLimit"),
        ({"settings": {"corsOrigins": ["play.example"]}}, "corsOrigins"),
        ({"podSecurityContext": {"runAsUser": 0}}, "runAsUser"),
        ({"service": {"port": 70000}}, "port"),
        (external(url="redis.example:6379"), "url"),
        (external(url="redis://main", sentinels=["a.example"]), "sentinels"),
    ],
)
def test_values_that_cannot_work_are_refused(release, values, complaint):
    done = release.attempt(values)
    assert done.returncode == 1
    assert complaint in done.stderr
    assert release.inventory() == set()
