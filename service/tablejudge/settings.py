"""The `TABLEJUDGE_*` environment variables, checked at start."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal
from urllib.parse import urlsplit

from marshmallow import ValidationError
from msgspec import Meta, Struct

from tablejudge.engine.wire import MAX_INT, Count, doc
from tablejudge.engine.wording import shown
from tablejudge.parsing.validation import convert, faults_of

PREFIX = "TABLEJUDGE_"
Positive = Annotated[int, Meta(ge=1, le=MAX_INT)]
Seconds = Annotated[int, Meta(ge=1, le=3600)]

PERIODS = {"second": 1, "minute": 60, "hour": 60 * 60, "day": 24 * 60 * 60}
RATE = re.compile(rf"([1-9][0-9]{{0,8}}) */ *({'|'.join(PERIODS)})", re.IGNORECASE | re.ASCII)
HOST = r"(?:[a-z0-9_.-]+|\[[0-9a-f:.]+\])"
ORIGIN = re.compile(rf"[a-z][a-z0-9+.-]*://{HOST}(?::[0-9]{{1,5}})?/?", re.IGNORECASE)
HOST_AND_PORT = re.compile(rf"{HOST}(?::([0-9]{{1,5}}))?", re.IGNORECASE)
URL_OPTION = re.compile(
    r"(db|health_check_interval|max_connections)=[0-9]+|protocol=[23]"
    r"|socket_(connect_)?timeout=(?=.*[1-9])[0-9]+(\.[0-9]+)?"
    r"|(username|password|client_name|socket_keepalive)=.+"
    r"|ssl_(keyfile|certfile|ca_certs|ca_path|ca_data|password|ciphers)=.+"
    r"|ssl_cert_reqs=(none|optional|required)|ssl_min_version=[0-9]+"
    r"|ssl_(check_hostname|validate_ocsp(_stapled)?)=\w+"
    r"|ssl_(in|ex)clude_verify_flags=[\w,%\[\]]+"
)
WEBHOOK_URL = re.compile(rf"https?://{HOST}(?::[0-9]{{1,5}})?(?:[/?][!-~]*)?", re.IGNORECASE)
WEBHOOK_SECRET = re.compile(
    r"whsec_(?:[A-Za-z0-9+/]{4}){8,21}(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"
)
# What Kubernetes tells every pod about a Service named tablejudge, tablejudge-redis and so on.
SERVICE_LINK = re.compile(r"_SERVICE_(HOST|PORT\w*)=|_PORT_\d+_\w+=|_PORT=(tcp|udp|sctp)://")


class Settings(Struct, frozen=True, kw_only=True):
    """Each field is the variable of the same name in capitals, after `TABLEJUDGE_`."""

    games: Annotated[
        str | None, doc("The ids of the games to serve, with commas between. Unset, all installed.")
    ] = None
    packs_dir: Annotated[str | None, doc("A folder of your own packs, loaded at start.")] = None
    locales_dir: Annotated[
        str | None, doc("A folder of your own translations, loaded at start.")
    ] = None
    data_dir: Annotated[str, doc("Where SQLite keeps sessions, without Redis.")] = (
        "~/.local/share/tablejudge"
    )
    redis_url: Annotated[str | None, doc("Keeps sessions in Redis. `rediss://` is TLS.")] = None
    redis_password: Annotated[str | None, doc("Used in place of a password in the URL.")] = None
    redis_ca_file: Annotated[str | None, doc("The certificates that TLS to Redis trusts.")] = None
    redis_cluster: Annotated[bool, doc("The URL names a node of a Redis Cluster.")] = False
    redis_sentinels: Annotated[
        str | None,
        doc("Sentinels as `host:port,…`. The URL's host then names the service."),
    ] = None
    redis_sentinel_password: Annotated[str | None, doc("The sentinels' own password.")] = None
    redis_min_replicas: Annotated[
        Annotated[int, Meta(ge=0, le=16)],
        doc("How many replicas must have a write before it is answered 200."),
    ] = 0
    session_ttl: Annotated[Positive, doc("Seconds that a session lasts after its last write.")] = (
        30 * 24 * 60 * 60
    )
    max_sessions: Annotated[Count, doc("Live sessions allowed, or 0 for no cap.")] = 0
    max_waiters: Annotated[Positive, doc("Long polls and streams that one worker holds.")] = 10_000
    search_percent: Annotated[
        Annotated[int, Meta(ge=1, le=100)],
        doc("How much of a worker's time the bot `search` may take, in percent."),
    ] = 50
    upload_quota_mib: Annotated[
        Count, doc("MiB that all uploaded packs may take together, or 0 to refuse uploads.")
    ] = 64
    webhook_url: Annotated[str | None, doc("Where to send webhooks about sessions.")] = None
    webhook_secret: Annotated[
        str | None, doc("Signs webhooks: `whsec_` and 24 to 64 random bytes in base64.")
    ] = None
    api_keys: Annotated[
        str | None,
        doc("Keys, with commas between. The stateless routes and new sessions then need one."),
    ] = None
    cors_origins: Annotated[
        str | None, doc("Origins whose pages may call the API, with commas between, or `*`.")
    ] = None
    rate_limit: Annotated[
        str | None,
        doc("Requests that one client may make, as `600/minute`; or `second`, `hour`, `day`."),
    ] = None
    trusted_proxies: Annotated[
        Annotated[int, Meta(ge=0, le=16)],
        doc("How many proxies in front of the service add to `X-Forwarded-For`."),
    ] = 0
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], doc("`debug`, `info`, `warning` or `error`.")
    ] = "info"
    access_log: Annotated[
        Literal["all", "errors", "off"],
        doc("Which requests get a line in the log: `all`, `errors` or `off`."),
    ] = "errors"
    workers: Annotated[
        Annotated[int, Meta(ge=1, le=256)] | None,
        doc("Worker processes, unless `--workers` is given. Unset, one a core, up to 4."),
    ] = None
    request_timeout: Annotated[
        Seconds, doc("Seconds that a client has to send a request, and to take its answer.")
    ] = 20
    keep_alive: Annotated[Seconds, doc("Seconds that an idle connection stays open.")] = 75
    shutdown_timeout: Annotated[
        Seconds, doc("Seconds that running requests have to finish after SIGTERM.")
    ] = 25


class BadSettings(Exception):
    """Every variable that is wrong, one a line."""


def variable(field: str) -> str:
    return PREFIX + field.upper()


def listed(text: str | None) -> list[str]:
    """The entries of a setting that has commas between them."""
    return [entry.strip() for entry in (text or "").split(",") if entry.strip()]


def rate_of(text: str) -> tuple[int, int]:
    """A checked rate limit, as requests and seconds."""
    requests, period = text.split("/")
    return int(requests), PERIODS[period.strip().lower()]


def read_settings(environ: Mapping[str, str]) -> Settings:
    """The settings in an environment. An empty variable counts as unset."""
    given = {
        field: value
        for field in Settings.__struct_fields__
        if (value := environ.get(variable(field), "").strip())
    }
    faults = []
    try:
        convert(given, Settings, from_text=True)
    except ValidationError as error:
        faults = [(fault.pointer[1:], fault.detail) for fault in faults_of(error)]
    readable = {field: value for field, value in given.items() if field not in dict(faults)}
    settings: Settings = convert(readable, Settings, from_text=True)
    faults += [*_redis_faults(settings), *_guard_faults(settings), *_webhook_faults(settings)]
    if faults:
        raise BadSettings("\n".join(f"{variable(field)}: {detail}" for field, detail in faults))
    return settings


def unknown_variables(environ: Mapping[str, str]) -> Iterator[str]:
    """A warning for each variable that looks like a setting and is none."""
    fields = Settings.__struct_fields__
    known = set(map(variable, fields))
    for name, value in sorted(environ.items()):
        ours = name.upper().startswith(PREFIX)
        if not ours or name in known or SERVICE_LINK.search(f"{name}={value}"):
            continue
        field = name[len(PREFIX) :].lower()
        if field in ("host", "port"):
            hint = f" Use the flag --{field}."
        else:
            close = get_close_matches(field, fields, n=1)
            hint = f" Did you mean {variable(close[0])}?" if close else ""
        yield f"{name} is not a setting, so it is ignored.{hint}"


def _redis_faults(settings: Settings) -> Iterator[tuple[str, str]]:
    url = settings.redis_url
    if not url:
        for field in Settings.__struct_fields__:
            if field.startswith("redis_") and getattr(settings, field):
                yield field, f"Needs {variable('redis_url')}."
    elif fault := _url_fault(url, settings):
        yield "redis_url", fault
    if settings.redis_sentinels:
        if settings.redis_cluster:
            yield "redis_cluster", f"Cannot be combined with {variable('redis_sentinels')}."
        addresses = [HOST_AND_PORT.fullmatch(entry) for entry in listed(settings.redis_sentinels)]
        if not addresses or not all(a and int(a[1] or 0) < 2**16 for a in addresses):
            yield "redis_sentinels", "Must be like `one:26379,two:26379`."
    elif url and settings.redis_sentinel_password:
        yield "redis_sentinel_password", f"Needs {variable('redis_sentinels')}."
    if url and settings.redis_ca_file:
        if not url.startswith("rediss://"):
            yield "redis_ca_file", "Is for TLS, but the URL does not start with rediss://."
        try:
            Path(settings.redis_ca_file).open("rb").close()
        except OSError as error:
            yield "redis_ca_file", f"{error.strerror}: {settings.redis_ca_file}"


def _url_fault(url: str, settings: Settings) -> str | None:
    """What is wrong with a Redis URL. It quotes no part, because any may hold the password."""
    if not url.startswith(("redis://", "rediss://", "unix://")):
        return "Must start with redis://, rediss:// or unix://."
    form = (
        "Must be like redis://host:6379/0 or unix:///path. Percent-encode a password in it,"
        f" or use {variable('redis_password')}."
    )
    try:
        parts = urlsplit(url)
        port = parts.port
    except ValueError:
        return form
    if parts.query and not all(map(URL_OPTION.fullmatch, parts.query.split("&"))):
        return f"Has an option after `?` that is unknown or has a bad value. {form}"
    if parts.scheme != "rediss" and re.search("(^|&)ssl_", parts.query):
        return "Has an option for TLS, but does not start with rediss://."
    if parts.scheme == "unix":
        if settings.redis_cluster or settings.redis_sentinels:
            return "A cluster or sentinels cannot be reached through a unix:// socket."
        return None if parts.path and not parts.hostname else form
    if not parts.hostname or port == 0 or "#" in url or not re.fullmatch("/?[0-9]*", parts.path):
        return form
    if settings.redis_cluster and parts.path.strip("/0"):
        return "A cluster has only database 0."
    return None


def _guard_faults(settings: Settings) -> Iterator[tuple[str, str]]:
    keys = listed(settings.api_keys)
    if settings.api_keys and not (keys and all(re.fullmatch("[!-~]+", key) for key in keys)):
        yield "api_keys", "Must be keys of printable ASCII without spaces, with commas between."
    origins = listed(settings.cors_origins)
    for origin in origins if origins != ["*"] else ():
        if not ORIGIN.fullmatch(origin):
            detail = "is not an origin like https://play.example.com. `*` must stand alone."
            yield "cors_origins", f"{shown(origin)} {detail}"
    if settings.rate_limit and not RATE.fullmatch(settings.rate_limit):
        detail = f"Must be like 600/minute, not {shown(settings.rate_limit)}."
        yield "rate_limit", f"{detail} The periods are {', '.join(PERIODS)}."


def _webhook_faults(settings: Settings) -> Iterator[tuple[str, str]]:
    url, secret = settings.webhook_url, settings.webhook_secret
    if url and not WEBHOOK_URL.fullmatch(url):
        yield "webhook_url", "Must be like https://example.com/hooks, with no user or password."
    if secret and not WEBHOOK_SECRET.fullmatch(secret):
        yield "webhook_secret", "Must be whsec_ and what `openssl rand -base64 32` prints."
    if url and not secret:
        yield "webhook_url", f"Needs {variable('webhook_secret')}."
    if secret and not url:
        yield "webhook_secret", f"Needs {variable('webhook_url')}."
