"""The only form in which values cross between a learner's process and the grader.

A message is a MessagePack tree followed by the bytes of its arrays. Nothing in it can run code, and each size is
checked against the bytes that really arrived before anything is allocated.
"""

import hashlib
import json
import math
import numbers
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from msgspec import msgpack

MAX_BYTES = 8 << 20
MAX_TREE_BYTES = 1 << 20
MAX_ITEMS = 100_000
MAX_DEPTH = 24
_DTYPE_CODES = ("?", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8")
_DTYPES = {np.dtype(code).str: np.dtype(code) for code in _DTYPE_CODES}
_CODES = {dtype: code for code, dtype in _DTYPES.items()}
_ATOMS = frozenset({type(None), bool, int, float, str})


class TooLarge(Exception):
    def __init__(self) -> None:
        super().__init__(
            f"it is too large to check: the limits are {MAX_BYTES >> 20} MB, "
            f"{MAX_ITEMS:,} separate items and {MAX_DEPTH} levels of nesting"
        )


class Malformed(Exception):
    """These bytes were not written by `encode`."""


@dataclass(frozen=True)
class Opaque:
    """Stands for an object that cannot cross."""

    kind: str


class _Writer:
    def __init__(self, export: Callable[[Any], int] | None, digits: int | None = None) -> None:
        self.export = export
        self.digits = digits  # arrays go into the tree, rounded, if this is set
        self.blobs: list[bytes] = []
        self.items = self.size = 0

    def tree(self, value: Any, depth: int = 0) -> Any:
        self.items += 1
        if self.items > MAX_ITEMS or depth > MAX_DEPTH:
            raise TooLarge
        kind = type(value)
        if kind is np.ndarray:
            return self._array(value, depth)
        if kind is tuple or kind is list:
            return [kind.__name__, *[self.tree(item, depth + 1) for item in value]]
        if kind is float:
            return self._rounded(value) if self.digits else value
        if value is None or kind is bool:
            return value
        if kind is int:
            return value if -(2**63) <= value < 2**63 else ["integer", f"{value:x}"]
        if kind is str:
            self._count(len(value))
            return value if value.isascii() else value.encode(errors="replace").decode()
        if kind is bytes:
            self._count(len(value))
            self.blobs.append(value)
            return ["bytes", len(value)]
        return self._rare(value, depth + 1)

    def _rare(self, value: Any, depth: int) -> Any:
        if isinstance(value, tuple):
            return self.tree(tuple(value), depth)
        if isinstance(value, np.generic) and value.dtype in _CODES:
            return ["scalar", self._array(np.asarray(value), depth)]
        if isinstance(value, np.random.Generator):
            # The other side gets a stream of its own: the state would give away the hidden inputs.
            return ["rng", hashlib.sha256(value.bytes(16)).hexdigest()]
        if isinstance(value, Opaque):
            return ["opaque", value.kind]
        if isinstance(value, str):
            return self.tree(str(value), depth)
        if isinstance(value, numbers.Real):
            return self.tree(float(value), depth)
        if isinstance(value, Mapping):
            return ["dict", *[self.tree(part, depth) for pair in value.items() for part in pair]]
        if callable(value):
            return ["function", self.export(value)] if self.export else ["opaque", "function"]
        if hasattr(value, "__array__") and not isinstance(value, np.generic):
            return self._array(np.asarray(value), depth)
        if isinstance(value, Iterable):
            return ["list", *[self.tree(item, depth) for item in value]]
        return ["opaque", type(value).__name__[:60]]

    def _array(self, array: np.ndarray, depth: int) -> Any:
        self._count(array.nbytes)
        if array.dtype not in _CODES:
            if array.dtype.kind in "OU" and array.size:
                return self.tree(array.tolist(), depth + 1)
            if array.dtype.kind not in "iuf":
                return ["opaque", f"{array.dtype.name} array"]
            array = array.astype(float)
        if self.digits:
            return ["values", _CODES[array.dtype], array.shape, [self.tree(v) for v in array.ravel().tolist()]]
        self.blobs.append(array.tobytes())
        return ["array", _CODES[array.dtype], array.shape]

    def _rounded(self, number: float) -> float:
        return float(f"{number:.{self.digits}g}")

    def _count(self, size: int) -> None:
        self.size += size
        if self.size > MAX_BYTES:
            raise TooLarge


class _Reader:
    def __init__(self, blob: memoryview, stand_in: Callable[[int], Any] | None) -> None:
        self.blob = blob
        self.stand_in = stand_in
        self.items = 0

    def value(self, tree: Any, depth: int = 0) -> Any:
        if type(tree) in _ATOMS:
            return tree
        # The commonest tags are tested by hand, which is twice as quick as matching.
        tag = tree[0] if type(tree) is list and tree else None
        if tag == "array":
            _, code, shape = tree
            return np.ndarray(shape, dtype := _DTYPES[code], self._take(_size(shape) * dtype.itemsize)).copy()
        if tag in ("tuple", "list", "dict"):
            self.items += len(tree) - 1
            if self.items > MAX_ITEMS or depth >= MAX_DEPTH + (len(tree) == 1):
                raise ValueError("too many items, or too deep")
            items = [item if type(item) in _ATOMS else self.value(item, depth + 1) for item in tree[1:]]
            if tag == "dict":
                return dict(zip(items[::2], items[1::2], strict=True))
            return tuple(items) if tag == "tuple" else items
        match tree:
            case ["bytes", int(size)]:
                return bytes(self._take(size))
            case ["scalar", ["array" | "values", _, [], *_] as array]:
                return self.value(array, depth)[()]
            case ["values", str(code), list(shape), list(values)] if len(values) == _size(shape):
                return np.array(values, _DTYPES[code]).reshape(shape)
            case ["integer", str(digits)]:
                return int(digits, 16)
            case ["rng", str(seed)] if len(seed) == 64:
                return np.random.default_rng(int(seed, 16))
            case ["function", int(handle)]:
                return self.stand_in(handle) if self.stand_in else Opaque("function")
            case ["opaque", str(kind)]:
                return Opaque(kind[:60])
        raise ValueError("unknown tag")

    def _take(self, size: int) -> memoryview:
        if not 0 <= size <= len(self.blob):
            raise ValueError("fewer bytes than announced")
        taken, self.blob = self.blob[:size], self.blob[size:]
        return taken


def _size(shape: list[int]) -> int:
    # An empty array takes no bytes, but a loop over its other axes takes time.
    room = 1
    for length in shape:
        if type(length) is not int or length < 0 or (room := room * (length or 1)) > MAX_BYTES:
            raise ValueError("impossible shape")
    return math.prod(shape)


def encode(value: Any, export: Callable[[Any], int] | None = None) -> bytes:
    """`export` gives a function the number by which the other side will call it."""
    writer = _Writer(export)
    tree = msgpack.encode(writer.tree(value))
    if len(tree) > MAX_TREE_BYTES:
        raise TooLarge
    return b"".join([len(tree).to_bytes(4), tree, *writer.blobs])


def decode(data: bytes, stand_in: Callable[[int], Any] | None = None) -> Any:
    end = 4 + int.from_bytes(data[:4])
    if end > min(len(data), 4 + MAX_TREE_BYTES):
        raise Malformed("the tree is longer than allowed")
    try:
        return _Reader(memoryview(data)[end:], stand_in).value(msgpack.decode(data[4:end]))
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError) as error:
        raise Malformed(str(error)) from None


def to_text(value: Any) -> str:
    """A value as JSON for keeping, with its numbers rounded to ten digits."""
    return json.dumps(_Writer(None, digits=10).tree(value), separators=(",", ":"))


def from_text(text: str) -> Any:
    return _Reader(memoryview(b""), None).value(json.loads(text))


def imprint(value: Any) -> Any:
    """Something cheap that stays equal only as long as no array or container in a decoded value changes."""
    kind = type(value)
    if kind is np.ndarray:
        return value.shape, value.tobytes()
    if kind is tuple or kind is list:
        return [imprint(item) for item in value]
    if kind is dict:
        return imprint(list(value.items()))
    return value if kind in _ATOMS or isinstance(value, np.generic) else id(value)


def same(a: Any, b: Any, tolerance: float = 1e-11) -> bool:
    """Whether two values are equal but for rounding. Things that cannot be compared count as equal."""
    if isinstance(a, (list, tuple)):
        return (
            isinstance(b, (list, tuple))
            and len(a) == len(b)
            and all(same(x, y, tolerance) for x, y in zip(a, b, strict=True))
        )
    if isinstance(a, dict):
        return isinstance(b, dict) and same(list(a.items()), list(b.items()), tolerance)
    if isinstance(a, (np.ndarray, np.generic, int, float)):
        if not isinstance(b, (np.ndarray, np.generic, int, float)):
            return False
        if type(a) is type(b) is int:
            return a == b
        a, b = np.asarray(a, float), np.asarray(b, float)
        return a.shape == b.shape and (
            a.tobytes() == b.tobytes() or np.allclose(a, b, rtol=tolerance, atol=tolerance, equal_nan=True)
        )
    return type(b) is type(a) and a == b if a is None or isinstance(a, str) else True
