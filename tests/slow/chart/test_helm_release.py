"""The chart, installed on a real API server."""

import re
import shutil
import subprocess
from importlib.metadata import version

import pytest
import yaml

from tests.slow.chart.cluster import CHART, Release
from tests.support.released import checkout
from tests.support.server import ROOT

BUNDLED = {
    "deployments/tablejudge",
    "services/tablejudge",
    "statefulsets/tablejudge-redis",
    "services/tablejudge-redis",
    "secrets/tablejudge-redis",
    "configmaps/tablejudge-redis",
}
NO_REDIS = {"redis": {"mode": "none"}}
PEER = {"namespaceSelector": {"matchLabels": {"team": "edge"}}}
TEAM = {"matchLabels": {"team": "games"}}
PLACEMENT = {
    "nodeSelector": {"pool": "games"},
    "tolerations": [{"key": "games", "operator": "Exists"}],
    "affinity": {
        "podAntiAffinity": {
            "requiredDuringSchedulingIgnoredDuringExecution": [
                {"topologyKey": "rack", "labelSelector": TEAM}
            ]
        }
    },
}
EVERYTHING = {
    "image": {"repository": "registry.example/tablejudge", "digest": "sha256:" + "a" * 64},
    "imagePullSecrets": [{"name": "pull"}],
    "apiKeysSecret": {"name": "keys"},
    "packs": {"configMap": "packs"},
    "redis": {"bundled": PLACEMENT},
    "service": {"port": 8080, "type": "NodePort", "annotations": {"note": "a: b"}},
    "ingress": {
        "enabled": True,
        "className": "edge",
        "annotations": {"note": "true"},
        "hosts": ["judge.example", "*.judge.example"],
        "tlsSecretName": "tls",
    },
    "autoscaling": {"enabled": True},
    "podDisruptionBudget": {"enabled": True, "maxUnavailable": "25%"},
    "networkPolicy": {"enabled": True, "from": [PEER]},
    "serviceMonitor": {"enabled": True, "labels": {"release": "prometheus"}},
    "podLabels": {"team": "games", "app.kubernetes.io/component": "ignored"},
    "podAnnotations": {"note": "1"},
    "topologySpreadConstraints": [
        {
            "maxSkew": 1,
            "topologyKey": "zone",
            "whenUnsatisfiable": "ScheduleAnyway",
            "labelSelector": TEAM,
        }
    ],
    **PLACEMENT,
}


@pytest.fixture(scope="module")
def full(cluster):
    """A release with every option on."""
    release = Release(cluster)
    release.deploy(EVERYTHING)
    return release


def selected(release, labels):
    """The components whose pods have these labels."""
    pods = release.pods().items()
    return {name for name, pod in pods if labels.items() <= pod["metadata"]["labels"].items()}


def test_the_chart_lints_and_ships_this_version(cluster):
    subprocess.run([cluster.helm, "lint", "--strict", CHART], env=cluster.environment, check=True)
    assert yaml.safe_load((CHART / "Chart.yaml").read_text())["appVersion"] == version("tablejudge")


def test_install_upgrade_roll_back_and_uninstall(release, tmp_path):
    assert "port-forward service/tablejudge 8000:80" in release.deploy()
    assert release.inventory() == BUNDLED
    release.assert_pods_are_admitted()
    password = release.texts("secrets", "tablejudge-redis")
    redis = release.pods()["redis"]

    newer = shutil.copytree(CHART, tmp_path / "helm")
    about = yaml.safe_load((newer / "Chart.yaml").read_text())
    (newer / "Chart.yaml").write_text(yaml.dump(about | {"version": "9.0.0", "appVersion": "9"}))
    release.deploy({"replicaCount": 3}, newer)
    assert release.get("deployments")["spec"]["replicas"] == 3
    assert release.pods()["api"]["spec"]["containers"][0]["image"] == "tablejudge:9"
    assert release.texts("secrets", "tablejudge-redis") == password
    assert release.pods()["redis"] == redis, "The upgrade would restart Redis"

    assert release.helm("rollback").returncode == 0
    assert release.get("deployments")["spec"]["replicas"] == 1
    assert release.texts("secrets", "tablejudge-redis") == password

    assert release.helm("uninstall").returncode == 0
    assert release.inventory() == set()


def test_each_release_has_a_password_of_its_own(release, full):
    release.deploy()
    ours, theirs = (r.texts("secrets", "tablejudge-redis")["password"] for r in (release, full))
    assert ours != theirs
    assert len(ours) >= 32


def test_more_memory_restarts_redis_with_a_higher_limit(release):
    release.deploy()
    before = release.pods()["redis"]
    release.deploy({"redis": {"bundled": {"maxMemoryMiB": 4096}}})
    after = release.pods()["redis"]
    assert after["metadata"]["annotations"] != before["metadata"]["annotations"]
    assert after["spec"]["containers"][0]["resources"] == {
        "requests": {"cpu": "100m", "memory": "8Gi"},
        "limits": {"memory": "8Gi"},
    }


def test_every_option_can_be_turned_on_and_off_again(release):
    release.deploy()
    assert "https://judge.example/" in release.deploy(EVERYTHING)
    assert release.inventory() - BUNDLED == {
        "ingresses/tablejudge",
        "horizontalpodautoscalers/tablejudge",
        "poddisruptionbudgets/tablejudge",
        "networkpolicies/tablejudge",
        "networkpolicies/tablejudge-redis",
        "servicemonitors/tablejudge",
    }
    release.assert_pods_are_admitted()
    release.deploy({"replicaCount": 1})
    assert release.inventory() == BUNDLED


@pytest.mark.parametrize("component", ["api", "redis", "test"])
def test_the_namespace_refuses_a_pod_that_is_less_strict(full, component):
    pod = full.pods()[component]
    guards = pod["spec"]["containers"][0]["securityContext"]
    assert guards["readOnlyRootFilesystem"]
    del guards["capabilities"]
    answer = full.submit(pod)
    assert answer.status_code == 403
    assert 'violates PodSecurity "restricted' in answer.json()["message"]


def test_the_platform_may_choose_the_ids(release):
    release.deploy({"podSecurityContext": {"runAsUser": None, "runAsGroup": None, "fsGroup": None}})
    assert all("runAsUser" not in pod["spec"]["securityContext"] for pod in release.pods().values())
    release.assert_pods_are_admitted()


def test_values_reach_the_pods(full):
    pods = full.pods()
    for component in ("api", "redis"):
        assert {field: pods[component]["spec"][field] for field in PLACEMENT} == PLACEMENT
    for component in ("api", "test"):
        image = pods[component]["spec"]["containers"][0]["image"]
        assert image == "registry.example/tablejudge@sha256:" + "a" * 64
    assert all(pod["spec"]["imagePullSecrets"] == [{"name": "pull"}] for pod in pods.values())
    assert pods["api"]["metadata"]["labels"]["team"] == "games"
    assert pods["api"]["metadata"]["annotations"] == {"note": "1"}
    assert pods["api"]["spec"]["topologySpreadConstraints"][0]["topologyKey"] == "zone"


def test_each_service_and_the_budget_select_the_right_pods(full):
    for name, component in {"tablejudge": "api", "tablejudge-redis": "redis"}.items():
        service = full.get("services", name)["spec"]
        assert selected(full, service["selector"]) == {component}
        (port,) = full.pods()[component]["spec"]["containers"][0]["ports"]
        assert service["ports"][0]["targetPort"] == port["name"]
    budget = full.get("poddisruptionbudgets")["spec"]
    assert selected(full, budget["selector"]["matchLabels"]) == {"api"}


def test_prometheus_is_pointed_at_the_api_alone(full):
    monitor = full.get("servicemonitors")
    assert monitor["metadata"]["labels"]["release"] == "prometheus"
    labels = monitor["spec"]["selector"]["matchLabels"].items()
    (service,) = (s for s in full.all("services") if labels <= s["metadata"]["labels"].items())
    assert service["metadata"]["name"] == "tablejudge"
    port = service["spec"]["ports"][0]["name"]
    assert monitor["spec"]["endpoints"] == [{"port": port, "path": "/metrics", "interval": "30s"}]


def test_an_upgrade_leaves_the_number_of_replicas_to_the_autoscaler(release):
    values = {"autoscaling": {"enabled": True}}
    release.deploy(values)
    target = release.get("horizontalpodautoscalers")["spec"]["scaleTargetRef"]
    scale = f"{release.path('deployments')}/{target['name']}/scale"
    release.cluster.must("PATCH", scale, {"spec": {"replicas": 7}})
    release.deploy(values | {"image": {"tag": "next"}})
    assert release.get("deployments")["spec"]["replicas"] == 7


def test_the_ingress_passes_every_route_but_the_clusters_own(full, client):
    ingress = full.get("ingresses")["spec"]
    assert ingress["tls"] == [{"hosts": EVERYTHING["ingress"]["hosts"], "secretName": "tls"}]
    assert [rule["host"] for rule in ingress["rules"]] == EVERYTHING["ingress"]["hosts"]
    paths = ingress["rules"][0]["http"]["paths"]
    backend = {"service": {"name": "tablejudge", "port": {"name": "http"}}}
    assert all(path["backend"] == backend for path in paths)
    exact = {path["path"] for path in paths}
    prefixes = tuple(f"{path['path']}/" for path in paths if path["pathType"] == "Prefix")
    routes = {rule.rule for rule in client.application.url_map.iter_rules()}
    assert {r for r in routes - exact if not r.startswith(prefixes)} == {"/metrics", "/readyz"}


def test_only_the_api_reaches_redis_and_it_reaches_little_else(full):
    def pods_of(peer):
        return selected(full, peer["podSelector"]["matchLabels"])

    api = full.get("networkpolicies")["spec"]
    redis = full.get("networkpolicies", "tablejudge-redis")["spec"]
    assert (pods_of(api), pods_of(redis)) == ({"api"}, {"redis"})
    assert api["policyTypes"] == redis["policyTypes"] == ["Ingress", "Egress"]

    tester, peer = api["ingress"][0]["from"]
    assert (pods_of(tester), peer) == ({"test"}, PEER)
    assert [port["port"] for port in api["ingress"][0]["ports"]] == [8000]
    names, store = api["egress"]
    assert {port["port"] for port in names["ports"]} == {53}
    assert [pods_of(peer) for peer in store["to"]] == [{"redis"}]
    assert [pods_of(peer) for rule in redis["ingress"] for peer in rule["from"]] == [{"api"}]
    assert "egress" not in redis


def test_the_network_policy_leaves_a_way_to_an_external_redis(release):
    redis = {"mode": "external", "external": {"url": "redis://redis.example"}}
    release.deploy({"redis": redis, "networkPolicy": {"enabled": True}})
    assert release.get("networkpolicies")["spec"]["policyTypes"] == ["Ingress"]
    rule = {"to": [PEER]}
    release.deploy({"redis": redis, "networkPolicy": {"enabled": True, "redisEgress": [rule]}})
    policy = release.get("networkpolicies")["spec"]
    assert policy["policyTypes"] == ["Ingress", "Egress"]
    assert rule in policy["egress"]


@pytest.mark.parametrize("mode", ["bundled", "none"])
def test_the_network_policy_leaves_a_way_to_the_webhook(release, mode):
    values = {
        "redis": {"mode": mode},
        "settings": {"webhookUrl": "https://bot.example"},
        "webhookSecret": {"name": "hooks"},
    }
    release.deploy(values | {"networkPolicy": {"enabled": True}})
    assert release.get("networkpolicies")["spec"]["policyTypes"] == ["Ingress"]
    rule = {"to": [PEER]}
    release.deploy(values | {"networkPolicy": {"enabled": True, "webhookEgress": [rule]}})
    names, *_, last = release.get("networkpolicies")["spec"]["egress"]
    assert ({port["port"] for port in names["ports"]}, last) == ({53}, rule)


def test_the_notes_recommend_waiting_for_replicas(release):
    external = {"url": "redis://redis.example"}
    assert "minReplicas" in release.deploy({"redis": {"mode": "external", "external": external}})
    external["minReplicas"] = 1
    assert "minReplicas" not in release.deploy(
        {"redis": {"mode": "external", "external": external}}
    )


@pytest.mark.parametrize("flag", ["--reuse-values", "--reset-then-reuse-values"])
def test_a_release_of_0_1_0_upgrades_and_leaves_its_redis_running(release, tmp_path, flag):
    release.deploy(EVERYTHING, checkout(tmp_path) / "helm")
    redis = release.pods()["redis"]
    done = release.helm("upgrade", CHART, flag)
    assert done.returncode == 0, done.stderr
    assert release.pods()["redis"] == redis
    release.assert_pods_are_admitted()


def test_without_redis_one_pod_has_a_volume_that_outlasts_the_release(release):
    release.deploy()
    release.deploy(NO_REDIS | {"networkPolicy": {"enabled": True}})
    release.assert_pods_are_admitted()
    assert release.get("deployments")["spec"]["strategy"] == {"type": "Recreate"}
    volume = release.get("persistentvolumeclaims")["metadata"]["uid"]
    assert release.helm("uninstall").returncode == 0
    assert release.inventory() == {"persistentvolumeclaims/tablejudge"}
    release.deploy(NO_REDIS)
    kept = release.get("persistentvolumeclaims")["metadata"]
    assert kept["uid"] == volume
    assert "deletionTimestamp" not in kept


@pytest.mark.parametrize("name", ["a" * 53, "games.eu", "2024"])
def test_any_release_name_will_do(cluster, name):
    release = Release(cluster, name)
    release.deploy(EVERYTHING)
    release.assert_pods_are_admitted()


def test_the_values_in_the_docs_install(release):
    (values,) = re.findall(
        "```yaml\n(.*?)```", (ROOT / "docs/operating/deploying.md").read_text(), re.DOTALL
    )
    assert "https://judge.example.com/" in release.deploy(yaml.safe_load(values))
    release.assert_pods_are_admitted()
