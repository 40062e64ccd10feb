"""A client that holds every request and answer to openapi.yaml."""

from functools import cache

import jsonschema_rs
import yaml

from tests.support.server import ROOT

PLAIN_HTTP = {"Content-Type", "Content-Length", "Vary"}


@cache
def document():
    return yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)


def operations(of):
    """Each operation of a document, with its method and path, by its id."""

    def answers(operation):
        shared = of["components"].get("responses")
        return {
            status: shared[answer["$ref"].rpartition("/")[2]] if "$ref" in answer else answer
            for status, answer in operation["responses"].items()
        }

    return {
        operation["operationId"]: operation
        | {"method": method.upper(), "path": path, "responses": answers(operation)}
        for path, methods in of["paths"].items()
        for method, operation in methods.items()
    }


class CheckedClient:
    """Stricter than the document, which lets answers gain fields: none may be undocumented."""

    def __init__(self, client):
        self.client = client
        self.operations = operations(document())
        self.called = set()
        self._validators = {}
        self._schemas = {
            name: {"additionalProperties": False} | schema if "properties" in schema else schema
            for name, schema in document()["components"]["schemas"].items()
        }

    def validate(self, value, schema):
        if (key := str(schema)) not in self._validators:
            whole = schema | {"components": {"schemas": self._schemas}}
            self._validators[key] = jsonschema_rs.Draft202012Validator(whole)
        self._validators[key].validate(value)

    def call(self, name, /, body=None, token=None, query=None, **parameters):
        operation = self.operations[name]
        if body is not None:
            self.validate(body, operation["requestBody"]["content"]["application/json"]["schema"])
        response = self.client.open(
            operation["path"].format(**parameters),
            method=operation["method"],
            json=body,
            query_string=query,
            headers={"Authorization": f"Bearer {token}"} if token else {},
        )
        documented = operation["responses"][str(response.status_code)]
        if response.data:
            media = {kind.split(";")[0]: content for kind, content in documented["content"].items()}
            schema = media[response.mimetype]["schema"]
            self.validate(response.json if response.is_json else response.text, schema)
        else:
            assert "content" not in documented
        undeclared = set(response.headers.keys()) - documented["headers"].keys() - PLAIN_HTTP
        assert not undeclared, name
        self.called.add(name)
        return response
