"""Changing a YAML file while keeping its author's comments, quotes, anchors and merge keys."""

import io
import re
from collections import Counter
from itertools import pairwise
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import DoubleQuotedScalarString
from ruamel.yaml.tokens import CommentToken

from dialogues.files.yamlfile import LOADER

_NO_WRAPPING = 100_000
_DUMPER = yaml.CSafeDumper if yaml.__with_libyaml__ else yaml.SafeDumper
_FIRST_ITEM = re.compile(r"^( *)[^\s#-].*: *(?:[&#].*)?\n(?: *(?:#.*)?\n)*\1( *)- ", re.MULTILINE)
_INDENTED_BLOCK = re.compile(r"[|>][-+]?(\d[-+]? *(#.*)?\n| *(#.*)?\n *\n)")
_FIRST_CHILD = re.compile(r"^\w+: *(?:[&#].*)?\n(?: *(?:#.*)?\n)*( +)[^\s#-]", re.MULTILINE)


def new_yaml(heading: str, data: dict[str, Any]) -> str:
    """Every value is quoted, so no `#`, comma or colon in it can be misread."""
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(data)]
    events += [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return heading + yaml.emit(events, Dumper=_DUMPER, allow_unicode=True, width=_NO_WRAPPING)


def _events(value: Any, style: str | None = '"') -> list[yaml.Event]:
    if isinstance(value, dict):
        pairs = (e for key, one in value.items() for e in (*_events(key, None), *_events(one)))
        return [yaml.MappingStartEvent(None, None, True), *pairs, yaml.MappingEndEvent()]
    if isinstance(value, list):
        items = (event for one in value for event in _events(one))
        return [yaml.SequenceStartEvent(None, None, True), *items, yaml.SequenceEndEvent()]
    return [yaml.ScalarEvent(None, None, (True, True), str(value), style=style)]


def edited_yaml(text: str, old: dict[str, Any], new: dict[str, Any]) -> str:
    """`text`, which reads as `old`, changed only where `new` differs."""
    heading = text.partition("\n")[0] + "\n" if text.startswith("#") else ""
    if text == new_yaml(heading, old):  # Nobody has edited it, and this is 20 times as fast.
        return new_yaml(heading, new)
    editor = YAML()
    editor.Resolver, editor.preserve_quotes, editor.width = _TextResolver, True, _NO_WRAPPING
    item, child = _FIRST_ITEM.search(text), _FIRST_CHILD.search(text)
    if _INDENTED_BLOCK.search(text):  # ruamel.yaml would shift a picture at any other indent.
        item = child = None
    offset = len(item[2]) if item else 2
    editor.indent(mapping=len(child[1]) if child else 2, sequence=offset + 2, offset=offset)
    root = editor.load(text.rstrip("\n") + "\n")
    _keep_anchors(root)
    _change(root, old, new)
    editor.dump(root, out := io.StringIO())
    return _with_lost_comments(text, out.getvalue())


class _TextResolver(VersionedResolver):
    """As in a game, `007` and `True` are text, and so are written back as they stood."""

    def add_version_implicit_resolver(
        self, version: Any, tag: Any, regexp: Any, first: Any
    ) -> None:
        if tag.endswith(":merge"):
            super().add_version_implicit_resolver(version, tag, regexp, first)
        elif tag.endswith(":null"):
            super().add_version_implicit_resolver(version, tag, re.compile("^$"), [""])


def _keep_anchors(node: Any) -> None:
    """Otherwise an anchor that no alias uses yet would be dropped."""
    if isinstance(node, CommentedMap | CommentedSeq) and not node.anchor.always_dump:
        node.anchor.always_dump = bool(node.anchor.value)
        for inner in node.values() if isinstance(node, CommentedMap) else node:
            _keep_anchors(inner)


def _change(node: Any, old: Any, new: Any) -> None:
    """ruamel.yaml keeps the comment lines below a block with its last value, so they are moved."""
    below = _take_comments_below(node)
    (_change_mapping if isinstance(new, dict) else _change_list)(node, old, new)
    _put_comments_below(node, below)


def _change_mapping(node: CommentedMap, old: dict[str, Any], new: dict[str, Any]) -> None:
    own = dict(node.non_merged_items())
    for key in (key for key in own if key in old and key not in new):
        below, keys = _take_comments_below(node, key), list(node)
        node.pop(key)
        if at := keys.index(key):
            _put_comments_below(node, below, keys[at - 1])
    if not node:
        node.fa.set_block_style()
    for key, value in new.items():
        if key in old and old[key] == value:
            continue
        inner: Any = own.get(key)
        alike = isinstance(value, dict | list) and isinstance(inner, type(value))
        # Changing an alias, which stands above its key, would change its anchor's value too.
        if alike and key in old and _start(inner) > node.lc.key(key):
            _change(inner, old[key], value)
        else:
            node[key] = _quoted(value)


def _start(node: Any) -> tuple[int, int]:
    return node.lc.line, node.lc.col


def _change_list(node: CommentedSeq, old: list[Any], new: list[Any]) -> None:
    """An item that stays keeps its comment, and one that is reworded passes its own on."""
    before, comments = list(node), dict(node.ca.items)
    places = {repr(item): at for at, item in enumerate(old)}
    sources = [places.get(repr(item)) for item in new]
    gone = set(range(len(old))) - set(sources)
    list.clear(node)
    node.ca.items.clear()
    for at, (item, source) in enumerate(zip(new, sources, strict=True)):
        list.append(node, _quoted(item) if source is None else before[source])
        if comment := comments.get(at if source is None and at in gone else source):
            node.ca.items[at] = comment


def _quoted(value: Any) -> Any:
    if isinstance(value, dict):
        return CommentedMap((key, _quoted(one)) for key, one in value.items())
    if isinstance(value, list):
        return CommentedSeq(map(_quoted, value))
    return DoubleQuotedScalarString(value)


def _comment_slot(node: Any, key: Any) -> tuple[list[Any], int] | None:
    """Where the comment after a key's value is kept. By default the key is the last."""
    if not node or node.fa.flow_style():
        return None
    is_mapping = isinstance(node, CommentedMap)
    if key is None:
        keys = [one for one, _ in node.non_merged_items()] if is_mapping else range(len(node))
        if not keys:
            return None
        key = keys[-1]
    inner = node[key]
    nested = isinstance(inner, CommentedMap | CommentedSeq) and not inner.anchor.value
    deeper = _comment_slot(inner, None) if nested else None
    return deeper or (node.ca.items.setdefault(key, [None] * 4), 2 if is_mapping else 0)


def _take_comments_below(node: Any, key: Any = None) -> str:
    slots, at = _comment_slot(node, key) or ([None], 0)
    if not slots[at]:
        return ""
    beside, _, below = slots[at].value.partition("\n")
    slots[at].value = f"{beside}\n"
    slots[at] = slots[at] if beside else None
    return below


def _put_comments_below(node: Any, lines: str, key: Any = None) -> None:
    if lines and (found := _comment_slot(node, key)):
        slots, at = found
        slots[at] = slots[at] or CommentToken("\n", CommentMark(0))
        slots[at].value += lines


def _with_lost_comments(before: str, after: str) -> str:
    """A comment that went with a removed value is kept at the end of the file."""
    lost = _comments(before) - _comments(after)
    return after + "".join(f"{comment}\n" for comment in lost.elements())


def _comments(text: str) -> Counter[str]:
    """A comment is whatever starts with `#` between two tokens."""
    tokens = pairwise(yaml.scan(text, LOADER))
    gaps = (text[one.end_mark.index : other.start_mark.index] for one, other in tokens)
    return Counter(found.rstrip() for gap in gaps for found in re.findall("#.*", gap))
