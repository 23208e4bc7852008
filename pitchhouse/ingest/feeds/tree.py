"""One way to walk a feed, which providers ship as XML or as JSON of the same shape."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

TEXT = "@value"


class Node:
    """An element or object. Attributes, children and keys are all reached by name."""

    def __init__(self, fields: Any) -> None:
        self.fields: dict[str, Any] = fields if isinstance(fields, dict) else {TEXT: fields}

    def all(self, *paths: str) -> list[Node]:
        """Everything at any of the paths, such as `Team/Player`, be it one or a list."""
        return [node for path in paths for node in self._follow(path)]

    def one(self, *paths: str) -> Node:
        return next(iter(self.all(*paths)), Node({}))

    def text(self, *paths: str) -> str | None:
        """The first value that is filled in."""
        texts = (as_text(node.fields.get(TEXT)) for path in paths for node in self._follow(path))
        return next(filter(None, texts), None)

    def required(self, *paths: str) -> str:
        if (text := self.text(*paths)) is None:
            raise KeyError(paths[0])
        return text

    def holding(self, name: str, depth: int = 5) -> Iterator[Node]:
        """The outermost nodes with such a field, whatever lists and envelopes wrap them."""
        if name in self.fields:
            yield self
        elif depth:
            for key, value in self.fields.items():
                for child in self._children(key) if isinstance(value, dict | list) else []:
                    yield from child.holding(name, depth - 1)

    def _follow(self, path: str) -> list[Node]:
        name, _, rest = path.partition("/")
        return [n for c in self._children(name) for n in (c._follow(rest) if rest else [c])]

    def _children(self, name: str) -> list[Node]:
        found = self.fields.get(name)
        return [Node(v) for v in (found if isinstance(found, list) else [found]) if v is not None]


def as_text(value: Any) -> str | None:
    """JSON's 7.0 and true are XML's "7" and "true"."""
    if value is None or isinstance(value, dict | list):
        return None
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return (str(value).lower() if isinstance(value, bool) else str(value).strip()) or None


def read_tree(path: Path) -> Node:
    if path.suffix.lower() == ".xml":
        content = _element(ElementTree.parse(path).getroot())
    else:
        content = json.loads(path.read_bytes(), object_hook=lambda o: o.pop("@attributes", {}) | o)
    return Node({"content": content, "file_name": path.stem})


def _element(element: ElementTree.Element) -> dict[str, Any]:
    children: dict[str, list[Any]] = {}
    for child in element:
        children.setdefault(child.tag.rpartition("}")[2], []).append(_element(child))
    return {**element.attrib, **children, TEXT: element.text}
