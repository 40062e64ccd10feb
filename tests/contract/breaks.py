"""Finds where an OpenAPI document would break a program that was written against an older one."""

from tests.contract.checked import operations

LOWER_BOUNDS = ("minimum", "minLength", "minItems")
UPPER_BOUNDS = ("maximum", "maxLength", "maxItems")


def breaks(old, new):
    return list(Comparison(old, new).documents())


class Comparison:
    def __init__(self, old, new):
        self.old, self.new = old, new
        self.verdicts = {}

    def documents(self):
        # Generated clients import each schema by its name, and call each operation by its id.
        names = (document["components"]["schemas"].keys() for document in (self.old, self.new))
        for name in sorted(next(names) - next(names)):
            yield f"{name}: the schema is gone, or has another name"
        now = {(o["method"], o["path"]): o for o in operations(self.new).values()}
        for name, was in operations(self.old).items():
            if later := now.get((was["method"], was["path"])):
                yield from (f"{name}{found}" for found in self.operation(was, later))
            else:
                yield f"{name}: the operation is gone"

    def operation(self, was, now):
        def open_to_all(operation):
            return not operation["security"] or {} in operation["security"]

        for key in ("operationId", "tags"):
            if was[key] != now[key]:
                yield f": its {key} is {now[key]} now"
        if open_to_all(was) and not open_to_all(now):
            yield ": it needs credentials now"
        yield from self.schema(self.inputs(was), self.inputs(now), sent=True)
        for status, response in was["responses"].items():
            for media_type, content in response.get("content", {}).items():
                later = now["responses"].get(status, {}).get("content", {}).get(media_type)
                if later:
                    found = self.schema(content["schema"], later["schema"], sent=False)
                    yield from (f"/{status}{fault}" for fault in found)
                else:
                    yield f"/{status}: the answer is gone"

    @staticmethod
    def inputs(operation):
        """The parameters and the body, as the properties of one object."""
        members = {f"{p['in']} {p['name']}": p for p in operation.get("parameters", ())}
        if body := operation.get("requestBody"):
            members["body"] = body | next(iter(body["content"].values()))
        return {
            "type": "object",
            "properties": {name: member["schema"] for name, member in members.items()},
            "required": [name for name, member in members.items() if member.get("required")],
        }

    def alternatives(self, document, schema):
        if "$ref" in schema:
            schema = document["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
        members = schema.get("anyOf") or schema.get("oneOf")
        return [a for m in members for a in self.alternatives(document, m)] if members else [schema]

    def schema(self, was, now, sent):
        """Each old alternative needs a new one that takes, or gives, all that it did."""
        before, after = self.alternatives(self.old, was), self.alternatives(self.new, now)
        lost = named(self.old, was) - named(self.new, now)
        found = [f": it is no longer a {name}" for name in sorted(lost)]
        found += [f": the tag {tag} is gone" for tag in self.lost_tags(was, now)]
        for old in before:
            alike = [new for new in after if kind(new) == kind(old)]
            attempts = [self.alternative(old, new, sent) for new in alike]
            if attempts or sent or kind(old) != ("null", None):
                found += min(attempts, key=len, default=[f": {kind(old)} is gone"])
        if not sent and (added := {a.get("type") for a in after} - {a.get("type") for a in before}):
            found.append(f": it may now be {sorted(added)}")
        return found

    def lost_tags(self, was, now):
        """The wire tags that no longer select the schema that they did."""
        before, after = tags_of(self.old, was), tags_of(self.new, now)
        return [tag for tag in before if before[tag] != after.get(tag)]

    def alternative(self, old, new, sent):
        key = (id(old), id(new), sent)
        if key not in self.verdicts:
            self.verdicts[key] = list(self.compare(old, new, sent)), old, new  # keeps the ids taken
        return self.verdicts[key][0]

    def compare(self, old, new, sent):
        if sent:
            yield from narrowings(old, new)
        was_required, required = set(old.get("required", ())), set(new.get("required", ()))
        for name in sorted(required - was_required if sent else was_required - required):
            yield f"/{name}: it is {'required' if sent else 'not always there'} now"
        for name, member in old.get("properties", {}).items():
            if later := new.get("properties", {}).get(name):
                yield from (f"/{name}{fault}" for fault in self.schema(member, later, sent))
            else:
                yield f"/{name}: the field is gone"
        if "items" in old:
            yield from self.schema(old["items"], new["items"], sent)


def named(document, schema):
    """The names that a schema refers to, itself or through its alternatives."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return {name} | named(document, document["components"]["schemas"][name])
    members = schema.get("anyOf") or schema.get("oneOf") or ()
    return {name for member in members for name in named(document, member)}


def tags_of(document, schema):
    members = [document["components"]["schemas"][name] for name in named(document, schema)]
    return {
        f"{union['propertyName']}={tag}": target
        for member in [schema, *members]
        if (union := member.get("discriminator"))
        for tag, target in union["mapping"].items()
    }


def asked_for(condition):
    """An `if`, without what it says in vain."""
    return {key: value for key, value in condition.items() if value is not True}


def kind(schema):
    """A schema's JSON type and, if it is one of a tagged union, its tag."""
    properties = schema.get("properties", {})
    tags = [p["enum"] for p in map(properties.get, ("type", "kind")) if p and "enum" in p]
    return schema.get("type"), tags[0][0] if tags and len(tags[0]) == 1 else None


def narrowings(old, new):
    for bound in LOWER_BOUNDS:
        if bound in new and (bound not in old or new[bound] > old[bound]):
            yield f": {bound} is {new[bound]} now"
    for bound in UPPER_BOUNDS:
        if bound in new and (bound not in old or new[bound] < old[bound]):
            yield f": {bound} is {new[bound]} now"
    if "enum" in new and not ("enum" in old and set(old["enum"]) <= set(new["enum"])):
        yield ": it takes fewer values now"
    if "pattern" in new and new["pattern"] != old.get("pattern"):
        yield ": its `pattern` has changed"
    if "if" in new and asked_for(new["if"]) != asked_for(old.get("if", {})):
        yield ": its `if` has changed"
