"""What the tests of the tables of keys share. They know the tables only by `snowpane schema`."""
import json
import os
import pathlib
import subprocess
import sys

SOURCE = pathlib.Path(__file__).resolve().parents[2]
failures = []


def schema_of(kind):
    return json.loads(subprocess.check_output([os.environ["SNOWPANE"], "schema", kind]))


def forms(schema):
    """The schema, and each form that its value or an item of it can take."""
    yield schema
    for inner in schema.get("anyOf", []) + schema.get("oneOf", []):
        yield from forms(inner)
    if "items" in schema:
        yield from forms(schema["items"])


def rows(schema, path=()):
    """Each key's path, name and schema. The path has the keys round it, and an object's kind."""
    for form in forms(schema):
        inside = path + (form["title"],) if path and "title" in form else path
        for name, key in form.get("properties", {}).items():
            if "$ref" not in key:
                yield inside, name, key
                yield from rows(key, inside + (name,))


def expect(holds, complaint):
    if not holds and complaint not in failures:
        failures.append(complaint)


def finish():
    print("\n".join(failures))
    sys.exit(bool(failures))
