"""The floor: an empty Flask route on the service's own worker.

It parses the request with msgspec and encodes a ready-made answer. `PUT /floor` loads the answers.
"""

from itertools import cycle

import click
import msgspec
from flask import Flask, Response, request

from tablejudge.server.master import Server


def floor_app():
    app = Flask("floor")
    answers = cycle([None])

    @app.put("/floor")
    def load():
        nonlocal answers
        answers = cycle(msgspec.json.decode(request.get_data()))
        return ""

    @app.post("/floor")
    def floor():
        msgspec.json.decode(request.get_data())
        return Response(msgspec.json.encode(next(answers)), content_type="application/json")

    app.add_url_rule("/healthz", "healthz", lambda: "")
    return app


@click.command(context_settings={"allow_extra_args": True})
@click.option("--port", type=int)
@click.option("--workers", type=int)
def main(port, workers):
    Server(floor_app, "127.0.0.1", port, workers).run()


if __name__ == "__main__":
    main()
