import yaml
from openapi_spec_validator import validate

from tests.play.driver import leaves
from tests.support.server import ROOT
from tools.generate import generated_files
from tools.reference import NOTICE


def test_the_committed_files_are_up_to_date():
    files = generated_files()
    stale = [path for path, text in files.items() if (ROOT / path).read_text("utf-8") != text]
    assert stale == [], "Run `make generate`"
    pages = [page for page in (ROOT / "docs").rglob("*.md") if NOTICE in page.read_text("utf-8")]
    assert {str(page.relative_to(ROOT)) for page in pages} == files.keys() - {"openapi.yaml"}


def test_the_served_document_is_the_committed_one_and_valid(client):
    document = client.get("/openapi.json").json
    assert document == yaml.load((ROOT / "openapi.yaml").read_bytes(), yaml.CSafeLoader)
    validate(document)


def test_no_field_is_left_untyped(client):
    typing = {"type", "$ref", "anyOf", "oneOf"}
    for name, schema in client.get("/openapi.json").json["components"]["schemas"].items():
        if name == "GameChoiceValue":  # a game may offer values of any type
            continue
        members = list(schema.get("properties", {}).values())
        members += [value for path, value in leaves(members) if path[-1:] == ("items",)]
        assert all(typing & member.keys() for member in [schema, *members]), name
