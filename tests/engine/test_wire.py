from collections import namedtuple
from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from msgspec import msgpack

from autograder.sandbox import wire

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=200)
DTYPES = st.sampled_from(["?", "i1", "i8", "u2", "f4", "f8"]).map(np.dtype)
LEAVES = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.text(max_size=5),
    arrays.arrays(DTYPES, arrays.array_shapes(min_dims=0, min_side=0, max_side=3)),
    DTYPES.flatmap(arrays.from_dtype),
)
VALUES = st.recursive(
    LEAVES,
    lambda inner: st.one_of(
        st.lists(inner, max_size=3),
        st.lists(inner, max_size=3).map(tuple),
        st.dictionaries(st.integers() | st.text(max_size=2), inner, max_size=3),
    ),
    max_leaves=8,
)
TAGS = st.sampled_from(["array", "values", "tuple", "list", "dict", "bytes", "scalar", "rng", "function", "<f8", "|O"])
TREES = st.recursive(TAGS | st.integers(-2, 2**63) | st.floats() | st.none(), lambda inner: st.lists(inner, max_size=5))


def framed(tree, blob=b""):
    text = msgpack.encode(tree)
    return len(text).to_bytes(4) + text + blob


@seeded
@given(VALUES)
def test_values_survive_the_trip(value):
    assert repr(wire.decode(wire.encode(value))) == repr(value)


@seeded
@given(VALUES, st.data())
def test_damaged_messages_are_read_or_refused(value, data):
    message = bytearray(wire.encode(value))
    for _ in range(data.draw(st.integers(1, 3))):
        message[data.draw(st.integers(0, len(message) - 1))] = data.draw(st.integers(0, 255))
    with suppress(wire.Malformed):
        assert len(wire.encode(wire.decode(bytes(message)))) < 10 * len(message) + 100


@seeded
@given(TREES, st.binary(max_size=32))
def test_made_up_trees_are_read_or_refused(tree, blob):
    message = framed(tree, blob)
    with suppress(wire.Malformed):
        assert len(wire.encode(wire.decode(message))) < 10 * len(message) + 100


@pytest.mark.parametrize(
    "tree",
    [
        ["array", "<f8", [10**6, 10**6]],
        ["array", "<f8", [10**9, 0]],
        ["array", "<f8", [-1]],
        ["array", "|O", [1]],
        ["bytes", 9],
        ["values", "<f8", [10**6], [0]],
        ["dict", ["list"], 1],
        {"a": 1},
        msgpack.Ext(1, b""),
    ],
)
def test_announced_sizes_are_not_believed(tree):
    with pytest.raises(wire.Malformed):
        wire.decode(framed(tree, b"12345678"))


def test_a_list_that_announces_billions_of_items_is_refused():
    with pytest.raises(wire.Malformed):
        wire.decode((5).to_bytes(4) + b"\xdd\xff\xff\xff\xff")


def test_deep_nesting_is_refused():
    with pytest.raises(wire.Malformed):
        wire.decode((200_000).to_bytes(4) + b"\x91" * 200_000)


@pytest.mark.parametrize(
    ("value", "arrives"),
    [
        ((n * n for n in range(3)), [0, 1, 4]),
        (zip("a", [1], strict=True), [("a", 1)]),
        (namedtuple("Pair", "W b")(1, 2), (1, 2)),
        (Fraction(1, 4), 0.25),
        (np.array([1.5, 2], dtype=object), [1.5, 2]),
        (object(), wire.Opaque("object")),
    ],
)
def test_other_ways_to_hold_numbers_become_plain(value, arrives):
    assert wire.decode(wire.encode(value)) == arrives


def test_endless_and_huge_values_are_refused():
    loop = []
    loop.append(loop)
    for value in (loop, iter(int, 1), np.broadcast_to(0.0, (10**6, 10**6))):
        with pytest.raises(wire.TooLarge):
            wire.encode(value)


def test_a_generator_crosses_without_its_state():
    first, again = np.random.default_rng(1), np.random.default_rng(1)
    draws = [wire.decode(wire.encode(rng)).random() for rng in (first, first, again)]
    assert draws[0] == draws[2] != draws[1]
    assert draws[0] not in np.random.default_rng(1).random(100)
