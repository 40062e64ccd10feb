"""The operator's webhook receiver, which is spoken to as Standard Webhooks says."""

import hmac
import time
from base64 import b64decode, b64encode

import gevent
import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import HTTPError

TIMEOUT_SECONDS = 10  # for a whole exchange, so that a trickle does not prolong it
MOST_READ = 4096  # of an answer's body, which is read only to keep the connection


class Unreachable(Exception):
    """The receiver gave no answer. The message does not quote its address, which may be secret."""


class Receiver:
    def __init__(self, url: str, secret: str, connections: int) -> None:
        self._url = url
        self._key = b64decode(secret.removeprefix("whsec_") + "==")
        self._http = requests.Session()
        self._http.mount(url.partition("//")[0], HTTPAdapter(pool_maxsize=connections))
        # Even where it follows no redirect, requests would read all of its body.
        self._http.get_redirect_target = lambda resp: None  # type: ignore[method-assign]

    def post(self, id: str, body: bytes) -> int:
        """Send one message, and return the answer's status."""
        timestamp = str(int(time.time()))
        signature = hmac.digest(self._key, f"{id}.{timestamp}.".encode() + body, "sha256")
        headers = {
            "Content-Type": "application/json",
            "User-Agent": "tablejudge",
            "webhook-id": id,
            "webhook-timestamp": timestamp,
            "webhook-signature": f"v1,{b64encode(signature).decode()}",
        }
        try:
            with (
                gevent.Timeout(TIMEOUT_SECONDS, Unreachable("Timeout")),
                self._http.post(
                    self._url, body, headers=headers, allow_redirects=False, stream=True
                ) as answer,
            ):
                answer.raw.read(MOST_READ)
                return answer.status_code
        except (requests.RequestException, HTTPError) as error:
            raise Unreachable(type(error).__name__) from None
