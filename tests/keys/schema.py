"""The schemas are valid, and agree with the reader on good files and at each end of each range."""
import json
import os
import subprocess

from jsonschema import Draft202012Validator as Validator

from common import SOURCE, expect, finish, forms, rows, schema_of


def read(kind, texts):
    said = subprocess.check_output([os.environ["READ"], kind], input="\0".join(texts).encode())
    answers = [json.loads(line) for line in said.splitlines()]
    assert len(answers) == len(texts) > 0
    return answers


def written(value):
    if isinstance(value, dict):
        return "{" + "".join(f"{name} = {written(value[name])};" for name in value) + "}"
    if isinstance(value, list):
        return "(" + ", ".join(map(written, value)) + ")"
    return json.dumps(value, ensure_ascii=False)


def groups(value, schema):
    """Each group in a file, with the schemas of its keys."""
    for form in forms(schema):
        for item in value if isinstance(value, list) else [value]:
            if "properties" in form and isinstance(item, dict):
                if all(name in item for name in form.get("required", [])):
                    keys = {n: k for n, k in form["properties"].items() if "$ref" not in k}
                    yield item, keys
                    for name in keys.keys() & item.keys():
                        yield from groups(item[name], keys[name])


def trials(key):
    """Values, with whether they are in the key's range."""
    if "default" in key:
        yield key["default"], True
    for form in [key] + key.get("anyOf", []):
        for word in form.get("enum", []):
            yield word, True
        if "enum" in form:
            yield "sideways", False
        seconds = form.get("x-seconds")
        for end, step in ("minimum", -1), ("maximum", 1):
            if end in form:
                yield form[end], True
                yield form[end] + step, False
            if seconds:
                yield f"{seconds[end]}s", True
                yield f"{seconds[end] + step}s", False
    yield {"nonsense": 1}, False


def check_ranges(kind, schema, files):
    cases, texts = [], []
    for file in files:
        for group, keys in list(groups(file, schema)):
            for name, key in keys.items():
                for value, good in trials(key):
                    before = dict(group)
                    group[name] = value
                    texts.append("\n" + written(file)[1:-1])
                    cases.append((name, key, value, good))
                    group.clear()
                    group.update(before)
    # A rule between keys may refuse a value in one place, but not in all.
    accepted, named = set(), set()
    for (name, key, value, good), answer in zip(cases, read(kind, texts)):
        case = (name, key["description"], written(value))
        if "problem" not in answer:
            accepted.add(case)
        else:
            expect((answer["file"], answer["line"]) == ("file", 2), f"{case}: {answer}")
            if answer["key"] in (name, "nonsense"):
                named.add(case)
    for name, key, value, good in cases:
        case = (name, key["description"], written(value))
        expect((case in accepted) == good, f"the reader and the schema differ on {case}; "
               "if the key needs another, put both in tests/fuzz/seeds")
        expect(good or case in named, f"the problem does not name the key of {case}")
        if "x-seconds" not in key:
            expect(Validator(key).is_valid(value) == good, f"the schema is wrong on {case}")
    tried = {(name, key["description"]) for name, key, _, _ in cases}
    for _, name, key in rows(schema):
        expect((name, key["description"]) in tried, f"no file in tests/fuzz/seeds can hold {name}")


def check(kind, ending):
    schema = schema_of(kind)
    Validator.check_schema(schema)
    for _, name, key in rows(schema):
        expect(key["description"].endswith("."), f"{name} has no description")
        expect(any("type" in form for form in forms(key)), f"{name} has no type")
    expect("null" not in json.dumps(schema), f"a null is left in the schema of the {kind}")

    validator = Validator(schema)
    patterns = ["scenes/*/*", "config/*", "tests/scenes/*", "tests/released/*/*"]
    paths = [path for pattern in patterns for path in SOURCE.glob(pattern + ending)]
    for path, answer in zip(paths, read(kind, [path.read_text("utf-8") for path in paths])):
        # Its point is odd spellings, such as a choice in capitals.
        if path.name != "every-key.cfg":
            for error in validator.iter_errors(answer["values"]):
                expect(False, f"{path}: {error.message}")

    seeds = sorted(SOURCE.glob(f"tests/fuzz/seeds/{kind}/*{ending}"))
    answers = read(kind, [path.read_text("utf-8") for path in seeds])
    check_ranges(kind, schema, [answer["values"] for answer in answers])
    return validator


scenes = check("scene", ".cfg")
settings = check("settings", ".conf")
for validator, bad in [
    (scenes, {"flakes": 1}),
    (scenes, {"objects": [{"fill": "red"}]}),
    (scenes, {"objects": [{"text": "needs a box"}]}),
    (scenes, {"objects": [{"moon": [0, 0], "stars": 1}]}),
    (scenes, {"objects": [{"moon": [0, 0], "portrait": {"phase": 2}}]}),
    (scenes, {"objects": [{"polygon": [[0, 0], [1, 1]]}]}),
    (scenes, {"portrait": {"snow": {"size": [1, 201]}}}),
    (scenes, {"portrait": {"portrait": {}}}),
    (settings, {"screens": [{"calendar": [{"on": "1 May", "hours": "open"}]}]}),
    (settings, {"screens": [{}] * 9}),
]:
    expect(not validator.is_valid(bad), f"the schema accepts {bad}")
finish()
