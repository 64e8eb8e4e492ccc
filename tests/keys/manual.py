"""The manual has an entry for each key and no other, with the key's choices, range and default."""
import json
import re

from common import SOURCE, expect, finish, forms, rows, schema_of

NUMBER = r"-?\d+(?:\.\d+)?"
UNITS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


class Entry:
    """A line that begins with keys in bold, and the indented paragraphs below it."""

    def __init__(self, section, head, body):
        self.section = section
        self.names = re.findall(r"(?:^|[,;] )\*(\w+)\*", head.split("{")[0])
        self.text = " ".join((head + body).split())
        self.used = False


def entries(page):
    text = (SOURCE / "docs" / page).read_text("utf-8")
    parts = re.split(r"^#+ (.*)$", re.sub(r"```.*?```", "", text, flags=re.S), flags=re.M)
    return [
        Entry(set(re.findall(r"\w+", title.lower())), head, body)
        for title, section in zip(parts[1::2], parts[2::2])
        for head, body in re.findall(r"^(\*[a-z_]+\*.*)\n((?:\t.*\n|\n(?=\t))+)", section, re.M)
    ]


def entries_for(manual, owners, path, name):
    """Those in the section of the nearest group that has one, else in a section of no group."""
    named = [entry for entry in manual if name in entry.names]
    for owner in reversed(path or ("top",)):
        for found in (
            [entry for entry in named if owner in entry.section],
            [e for e in manual if owner in e.names and re.search(rf"\*{name}\*", e.text)
             and (not named or f"*{name}* =" in e.text)],
        ):
            if found:
                return found
    return [entry for entry in named if not entry.section & (owners - {name})]


def check_entry(label, key, text, shared):
    numbers = {float(number) for number in re.findall(NUMBER, text)}
    times = {float(n) * UNITS[unit] for n, unit in re.findall(rf'"({NUMBER})([smhd])"', text)}
    for form in forms(key):
        for word in form.get("enum", []):
            expect(json.dumps(word) in text, f"{label} does not give the choice {word}")
        for end in "minimum", "maximum":
            if end in form:
                expect(form[end] in numbers, f"{label} does not give the {end} {form[end]}")
            if "x-seconds" in form:
                expect(form["x-seconds"][end] in times, f"{label} does not give the {end} time")
    said = re.findall(rf'Default: ("[^"]*"|\([^)]*\)|{NUMBER}|true|false)', text)
    if "default" in key:
        usual = json.dumps(key["default"]).replace("[", "(").replace("]", ")")
        if shared:
            expect(usual in text, f"{label} does not give the default {usual}")
        else:
            expect(said == [usual], f"{label} should say Default: {usual}")
    elif not shared:
        expect(not said, f"{label} gives a default that the table lacks")


def check(kind, page):
    manual, keys = entries(page), list(rows(schema_of(kind)))
    owners = {owner for path, _, _ in keys for owner in path} - {"objects", "screens", "hours"}
    owners.add("top")
    at_top = [key["description"] for path, _, key in keys if not path]
    for path, name, key in keys:
        label = f"{page}: {'.'.join(path + (name,))}"
        found = entries_for(manual, owners, path, name)
        expect(found, f"{label} has no entry")
        for entry in found:
            entry.used = True
        if found and not (path and key["description"] in at_top):
            check_entry(label, key, " ".join(entry.text for entry in found),
                        shared=name not in found[0].names)
    for entry in manual:
        expect(entry.used, f"{page}: there is no such key as in {entry.text[:40]}")


check("scene", "snowpane-scene.5.scd")
check("settings", "snowpane.conf.5.scd")
finish()
