"""The variables that the chart renders, read by the service's own settings."""

import json
import re
from pathlib import Path

import pytest
from msgspec.structs import asdict

from tablejudge.settings import Settings, read_settings, unknown_variables, variable
from tests.slow.chart.cluster import CHART
from tests.slow.chart.local_pod import LocalPod

SECRET = {
    "api-keys": "one,two",
    "password": "hunter2",
    "sentinel-password": "hunter3",
    "url": "rediss://judge:hunter4@redis.example:6380/1",
    "webhook-secret": "whsec_" + "abcd" * 8,
    "authority": "a certificate",
}
OURS = {"name": "ours"}
# Those that follow from values outside `settings`.
DERIVED = re.compile("redis_.*|api_keys|webhook_secret|packs_dir|locales_dir|data_dir")


@pytest.fixture
def changed_by(release, tmp_path):
    """The settings that some values give the service, where they are not the defaults."""

    def changed_by(values):
        release.provide("secrets", "ours", SECRET)
        release.deploy(values)
        release.assert_pods_are_admitted()
        environment = LocalPod(release, release.pods()["api"], tmp_path).environment
        assert list(unknown_variables(environment)) == []
        settings = asdict(read_settings(environment))
        usual = Settings(workers=1, rate_limit="3000/minute")
        return dict(settings.items() - asdict(usual).items())

    return changed_by


def test_the_schema_has_every_setting():
    schema = json.loads((CHART / "values.schema.json").read_text())
    names = schema["properties"]["settings"]["properties"]
    offered = {variable(re.sub("([A-Z])", r"_\1", name)) for name in names}
    assert offered == {variable(f) for f in Settings.__struct_fields__ if not DERIVED.fullmatch(f)}


def test_settings_arrive_as_they_were_written(release, changed_by, tmp_path):
    settings = {
        "workers": 3,
        "sessionTtl": 31_536_000,
        "maxSessions": 1_000_000,
        "maxWaiters": 500,
        "games": ["mole-king", "chaos-kingdoms"],
        "searchPercent": 20,
        "uploadQuotaMib": 0,
        "webhookUrl": "https://bot.example/hooks?for=judge",
        "corsOrigins": ["https://one.example", "http://two.example:8080"],
        "rateLimit": "600/minute",
        "trustedProxies": 1,
        "logLevel": "warning",
        "accessLog": False,  # what YAML makes of `off`
        "requestTimeout": 5,
        "keepAlive": 620,
        "shutdownTimeout": 100,
    }
    values = {"settings": settings, "apiKeysSecret": OURS, "webhookSecret": OURS}
    assert changed_by(values | {"redis": {"mode": "none"}}) == {
        "workers": 3,
        "session_ttl": 31_536_000,
        "max_sessions": 1_000_000,
        "max_waiters": 500,
        "games": "mole-king,chaos-kingdoms",
        "search_percent": 20,
        "upload_quota_mib": 0,
        "webhook_url": "https://bot.example/hooks?for=judge",
        "webhook_secret": SECRET["webhook-secret"],
        "cors_origins": "https://one.example,http://two.example:8080",
        "rate_limit": "600/minute",
        "trusted_proxies": 1,
        "log_level": "warning",
        "access_log": "off",
        "request_timeout": 5,
        "keep_alive": 620,
        "shutdown_timeout": 100,
        "api_keys": "one,two",
        "data_dir": str(tmp_path / "data"),
    }


@pytest.mark.parametrize("settings", [{}, {"shutdownTimeout": 100}])
def test_a_pod_has_time_to_shut_down(release, changed_by, settings):
    timeout = Settings(**changed_by({"settings": settings})).shutdown_timeout
    pod = release.pods()["api"]["spec"]
    _, pause = pod["containers"][0]["lifecycle"]["preStop"]["exec"]["command"]
    assert pod["terminationGracePeriodSeconds"] > int(pause) + timeout


INGRESS = {"ingress": {"enabled": True, "hosts": ["judge.example"]}}


@pytest.mark.parametrize(
    ("values", "setting", "expected"),
    [
        ({"redis": {"bundled": {"maxMemoryMiB": 65_536}}}, "max_sessions", 2_621_440),
        ({"redis": {"mode": "none"}}, "max_sessions", 50_000),
        ({"settings": {"maxSessions": 0}}, "max_sessions", 0),
        ({"settings": {"rateLimit": ""}}, "rate_limit", None),
        (INGRESS, "trusted_proxies", 1),
        (INGRESS | {"settings": {"trustedProxies": 0}}, "trusted_proxies", 0),
        (INGRESS | {"service": {"type": "NodePort"}}, "trusted_proxies", 0),
    ],
)
def test_the_limits_fit_the_release_unless_they_are_set(changed_by, values, setting, expected):
    changed = changed_by(values)
    assert changed.get(setting, getattr(Settings(rate_limit="unchanged"), setting)) == expected


def test_the_bundled_redis_is_found_by_its_service(release, changed_by):
    assert changed_by({}) == {
        "max_sessions": 10_240,
        "redis_url": "redis://tablejudge-redis:6379/0",
        "redis_password": release.texts("secrets", "tablejudge-redis")["password"],
    }
    assert release.get("services", "tablejudge-redis")["spec"]["ports"][0]["port"] == 6379


@pytest.mark.parametrize(
    ("redis", "expected"),
    [
        ({"external": {"url": "redis://redis.example"}}, {"redis_url": "redis://redis.example"}),
        ({"external": {"urlSecret": OURS}}, {"redis_url": SECRET["url"]}),
        (
            {"passwordSecret": OURS, "external": {"url": "redis://me@a.example", "cluster": True}},
            {
                "redis_url": "redis://me@a.example",
                "redis_password": "hunter2",
                "redis_cluster": True,
            },
        ),
        (
            {
                "external": {
                    "url": "redis://main",
                    "minReplicas": 1,
                    "sentinels": ["a.example:26379", "b.example:26379"],
                    "sentinelPasswordSecret": OURS,
                }
            },
            {
                "redis_url": "redis://main",
                "redis_min_replicas": 1,
                "redis_sentinels": "a.example:26379,b.example:26379",
                "redis_sentinel_password": "hunter3",
            },
        ),
    ],
    ids=["url", "url in a secret", "cluster", "sentinels"],
)
def test_an_external_redis(release, changed_by, redis, expected):
    changed = changed_by({"replicaCount": 2, "redis": {"mode": "external"} | redis})
    assert changed == expected | {"max_sessions": 1_000_000}
    assert release.inventory() == {"deployments/tablejudge", "services/tablejudge"}
    assert "hunter" not in json.dumps(release.get("deployments"))


def test_translations_are_where_the_service_looks_for_them(release, changed_by):
    release.provide("configmaps", "words", {"fr.po": "a catalogue"})
    folder = Path(changed_by({"locales": {"configMap": "words"}})["locales_dir"])
    assert (folder / "fr.po").read_text() == "a catalogue"


def test_an_external_redis_with_a_private_authority(changed_by, tmp_path):
    external = {"url": "rediss://redis.example", "caSecret": OURS | {"key": "authority"}}
    changed = changed_by({"redis": {"mode": "external", "external": external}})
    assert (tmp_path / changed["redis_ca_file"]).read_text() == "a certificate"
