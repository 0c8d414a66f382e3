"""Random edits, held against PyYAML's own composer and the bytes around them."""

import copy
import os
import random
import re
from collections import Counter

import pytest
import yaml

from pnpgen.diagnostics import NOWHERE, Problem, Report
from pnpgen.files.decoding import decode
from pnpgen.files.editing import yaml_edits as edits
from pnpgen.files.yaml_reader import read_yaml
from saves import SAVES, TYPED, name_of, samples

ROUNDS = int(os.environ.get("PNPGEN_ROUNDS", 1))
ODD = """\
# about the file
---
empty:
blank:   # says nothing
"quoted key": 'single'
list:
- a   # of a
# above b
- - b
  - c

-
- k: v
  l:
    # first
    - |  # header
      line

      more
    - >-
      folded
      text

  m: {}
    # under m
- {a: , b: [], c: [1,2 , 3,], "d":"e"}
tall: [
  one,  # 1
  # above two
  {two: 2},
  three
]
wrapped: {a: 1,
          b: 2, c: "long
          text"}
prose: plain text
  that goes on
last:
    deep:
        - x
"""
TEXTS = {name_of(path): path.read_text("utf-8") for path in samples(".yaml", ".yml")}
TEXTS |= {f"odd {number}": ODD for number in range(12)}
TEXTS = {name: text for name, text in TEXTS.items() if "<<: *" not in text}


def composed(text):
    return yaml.compose(text, yaml.CBaseLoader)


def tree(node):
    if isinstance(node, yaml.ScalarNode):
        return node.value.rstrip("\n") if node.style in ("|", ">") else node.value
    if isinstance(node, yaml.SequenceNode):
        return list(map(tree, node.value))
    return {key.value: tree(value) for key, value in node.value}


def walk(node, path=()):
    yield path, node
    if not isinstance(node, yaml.ScalarNode):
        for index, entry in enumerate(node.value):
            step, inner = (entry[0].value, entry[1]) if isinstance(entry, tuple) else (index, entry)
            yield from walk(inner, (*path, step))


def unshared(nodes):
    """An alias is written out when it is edited, and an anchor in use cannot be taken away."""
    uses = Counter(id(node) for _, node in nodes)
    return [one for one in nodes if all(uses[id(node)] == 1 for _, node in walk(one[1]))]


def some_value(dice, depth=0):
    kind = dice.random()
    if kind < 0.6 or depth > 1:
        return dice.choice([*TYPED, "", " a ", "end\n", "\x07\x85\u2028"])
    values = [some_value(dice, depth + 1) for _ in range(dice.randrange(4))]
    return values if kind < 0.8 else dict(zip(dice.sample(TYPED, 3), values, strict=False))


def some_edit(dice, whole, path):
    """Does it to `whole`, and gives the call that should do the same."""
    parent, step, value = whole, path[-1], some_value(dice)
    for outer in path[:-1]:
        parent = parent[outer]
    action, key = dice.choice(["set", "set", "delete", "add", "copy", "shift"]), dice.choice(TYPED)
    if action == "set":
        parent[step] = value
        return edits.set_value, path, value
    if action == "delete":
        del parent[step]
        return edits.delete, path
    if isinstance(parent, list):
        other = dice.randrange(len(parent) + (action == "add"))
        if action == "add":
            parent.insert(other, value)
            return edits.insert, path[:-1], other, value
        if action == "copy":
            parent.insert(step, parent[step])
            return edits.duplicate, path
        parent.insert(other, parent.pop(step))
        return edits.move, path[:-1], step, other
    while key in parent:
        key += "2"
    parent[key] = {"inner": value}
    return edits.set_value, (*path[:-1], key, "inner"), value


def is_within(part, whole):
    rest = iter(whole)
    return all(letter in rest for letter in part)


@pytest.mark.parametrize("name", TEXTS)
def test_an_edit_does_what_it_says_and_touches_nothing_else(name):
    for round_ in range(ROUNDS):
        dice, text = random.Random(f"{name} {round_}"), TEXTS[name]
        save = dice.choice(list(SAVES.values()))
        data = save(text)
        for _ in range(12 if name.startswith("odd") else 3):
            text = decode(data, NOWHERE, Report())
            nodes = list(walk(root := composed(text)))
            if len(nodes) == 1:
                break
            (path, node), whole = dice.choice(unshared(nodes[1:])), tree(root)
            edit, *arguments = some_edit(dice, whole, path)
            said = f"{edit.__name__}{arguments} in\n{text}"
            try:
                data = edit(edits.YamlFile(data), *copy.deepcopy(arguments)).data
            except Problem as problem:
                pytest.fail(f"{problem}: {said}")
            new = decode(data, NOWHERE, Report())
            assert tree(composed(new)) == whole, said
            assert data == save(new), said
            check_bytes(edit, arguments, path, node, dict(nodes)[path[:-1]], text, new, said)


def check_bytes(edit, arguments, path, node, parent, old, new, said):
    is_new_key = edit is edits.set_value and arguments[0] != path
    if edit is edits.move:
        assert sorted(old) == sorted(new), said
    elif edit in (edits.insert, edits.duplicate) or is_new_key:
        assert is_within(old, new) or not parent.value, said
    elif edit is edits.delete:
        assert is_within(new, old) or len(parent.value) == 1, said
    if edit is edits.set_value and not is_new_key:
        first, last = node.start_mark.line, node.end_mark.line
        lines = old.split("\n")
        if not isinstance(node, yaml.ScalarNode):  # the line of its key or dash may change too
            while first and not re.search(r"^[^#]*[-:]", lines[first - 1]):
                first -= 1
            first = max(first - 1, 0)
        kept = [line.rstrip(",") for line in lines[:first] + lines[last + 1 :] if line.strip()]
        assert is_within(kept, [line.rstrip(",") for line in new.split("\n")]), said


@pytest.mark.parametrize("name", [*list(TEXTS)[::7], "odd 0"])
def test_the_readers_places_lead_to_their_values(name):
    text = TEXTS[name]
    root, paths = read_yaml(text, "", Report()), [path for path, _ in walk(composed(text))]
    for path in random.Random(name).sample(paths, min(len(paths), 40 if "odd" in name else 5)):
        value = root
        for step in path:
            value = value[step]
        assert edits.path_at(edits.YamlFile(text.encode()), value.place) == path
        assert edits.value_at(edits.YamlFile(text.encode()), path) == value
