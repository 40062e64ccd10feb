import subprocess

import pytest

from tablejudge.settings import (
    BadSettings,
    Settings,
    rate_of,
    read_settings,
    unknown_variables,
    variable,
)
from tests.support.server import TABLEJUDGE, environment

URL = "redis://cache:6379/0"


def read(**settings):
    return read_settings({variable(name): value for name, value in settings.items()})


def faults(**settings):
    with pytest.raises(BadSettings) as bad:
        read(**settings)
    return str(bad.value).splitlines()


def test_blank_variables_are_unset_and_spelling_is_forgiven():
    assert read(api_keys=" ", workers="") == Settings()
    given = read(log_level="DEBUG", workers=" 3\n", rate_limit="600 / Minute")
    assert (given.log_level, given.workers) == ("debug", 3)
    assert rate_of(given.rate_limit) == (600, 60)


@pytest.mark.parametrize(
    ("settings", "culprit"),
    [
        ({"workers": "0"}, "workers"),
        ({"trusted_proxies": "true"}, "trusted_proxies"),
        ({"log_level": "verbose"}, "log_level"),
        ({"rate_limit": "600"}, "rate_limit"),
        ({"rate_limit": "0/minute"}, "rate_limit"),
        ({"rate_limit": "1/ſecond"}, "rate_limit"),
        ({"api_keys": ","}, "api_keys"),
        ({"api_keys": "one two"}, "api_keys"),
        ({"cors_origins": "play.example.com"}, "cors_origins"),
        ({"cors_origins": "https://play.example.com/game"}, "cors_origins"),
        ({"cors_origins": "https://*.example.com"}, "cors_origins"),
        ({"cors_origins": "*,https://play.example.com"}, "cors_origins"),
        ({"redis_password": "x"}, "redis_password"),
        ({"redis_cluster": "true"}, "redis_cluster"),
        ({"redis_url": "redis://cache/3", "redis_cluster": "true"}, "redis_url"),
        ({"redis_url": "unix:///run/redis.sock", "redis_cluster": "true"}, "redis_url"),
        ({"redis_url": URL, "redis_cluster": "true", "redis_sentinels": "a:1"}, "redis_cluster"),
        ({"redis_url": URL, "redis_sentinels": "a:1,b:first"}, "redis_sentinels"),
        ({"redis_url": URL, "redis_sentinel_password": "x"}, "redis_sentinel_password"),
        ({"redis_url": URL, "redis_ca_file": __file__}, "redis_ca_file"),
        ({"redis_url": "rediss://cache", "redis_ca_file": "/no/such.pem"}, "redis_ca_file"),
    ],
)
def test_a_mistake_names_its_variable(settings, culprit):
    assert [line.split(":")[0] for line in faults(**settings)] == [variable(culprit)]


@pytest.mark.parametrize(
    "url",
    [
        "redis://cache",
        "rediss://user:p%2Fw@cache:6380/2",
        "redis://[::1]:6379/",
        "redis://cache?socket_timeout=2",
        "unix:///run/redis.sock",
    ],
)
def test_ordinary_redis_urls_pass(url):
    assert read(redis_url=url).redis_url == url


@pytest.mark.parametrize(
    "url",
    [
        "hunter2@cache:6379",
        "http://:hunter2@cache",
        "redis://:hunter2",
        "redis://:hunter2/x@cache",
        "redis://user:hunter2#x@cache",
        "redis://user:12?hunter2@cache",
        "redis://:hunter2@[cache",
        "redis://:hunter2@cache/first",
        "redis://:hunter2@cache?socket_timeout=soon",
    ],
)
def test_a_bad_redis_url_is_refused_without_its_password(url):
    (line,) = faults(redis_url=url)
    assert line.startswith("TABLEJUDGE_REDIS_URL: ")
    assert "hunter2" not in line


def test_a_misspelt_variable_gets_a_suggestion():
    environ = {"TABLEJUDGE_API_KEY": "hunter2", "TABLEJUDGE_PORT": "9000", "TABLEJUDGE_X": "1"}
    assert list(unknown_variables(environ | {"TABLEJUDGE_WORKERS": "1", "HOME": "/"})) == [
        "TABLEJUDGE_API_KEY is not a setting, so it is ignored. Did you mean TABLEJUDGE_API_KEYS?",
        "TABLEJUDGE_PORT is not a setting, so it is ignored. Use the flag --port.",
        "TABLEJUDGE_X is not a setting, so it is ignored.",
    ]


@pytest.mark.parametrize("service", ["TABLEJUDGE", "TABLEJUDGE_REDIS"])
def test_what_kubernetes_injects_passes_in_silence(service):
    injected = {
        f"{service}_PORT": "tcp://10.0.0.1:80",
        f"{service}_PORT_80_TCP": "tcp://10.0.0.1:80",
        f"{service}_PORT_80_TCP_ADDR": "10.0.0.1",
        f"{service}_SERVICE_HOST": "10.0.0.1",
        f"{service}_SERVICE_PORT": "80",
        f"{service}_SERVICE_PORT_HTTP": "80",
    }
    assert not list(unknown_variables(injected))
    assert read_settings(injected) == Settings()


def test_serve_reports_every_mistake_at_once_and_does_not_start():
    wrong = environment(workers="many", redis_url="cache", rate_limit="fast", api_key="x")
    done = subprocess.run(
        [*TABLEJUDGE, "serve", "--port", "0"], env=wrong, capture_output=True, text=True, timeout=60
    )
    assert done.returncode == 2
    for name in ("WORKERS: ", "REDIS_URL: ", "RATE_LIMIT: ", "API_KEYS?"):
        assert f"TABLEJUDGE_{name}" in done.stderr
