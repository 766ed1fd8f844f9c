"""General diagnoses: how a wrong result relates to the right one, with no catalogue of mistakes.

Each relation is a fact that was tested on the numbers. `seen` may quote them. `cause` never does, because it is
also shown for hidden checks.
"""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from autograder.judging.comparison import Part, Standard, arrays_in, as_numbers, compare, essential, has_parts, kind_of
from autograder.judging.variations import ACTIVATIONS

_LOOSEST = 1e-3  # A check may be more tolerant than this, but "exactly" must stay true.
_Relate = Callable[["Clue"], "Relation | None"]


@dataclass(frozen=True)
class Relation:
    id: str
    seen: str
    cause: str


NO_RETURN = Relation("no-return", "The function returns None.", "Is a `return` missing? Printing is not returning.")


@dataclass(frozen=True)
class Clue:
    part: Part
    parts: list[Part]
    arguments: dict[str, Any]
    standard: Standard

    @property
    def name(self) -> str:
        return self.part.name

    @property
    def got(self) -> np.ndarray:
        return self.part.got

    @property
    def want(self) -> np.ndarray:
        return self.part.want

    @cached_property
    def arrays(self) -> dict[str, np.ndarray]:
        found = ((name, as_numbers(value)) for name, value in self.arguments.items() if not has_parts(value))
        return {name: array for name, array in found if array is not None}

    @cached_property
    def alike(self) -> dict[str, np.ndarray]:
        """The arguments that can be set entry by entry beside the result."""
        shape = self.want.shape
        return {
            name: np.broadcast_to(array, shape)
            for name, array in self.arrays.items()
            if array.size > 1 and array.shape == shape[-array.ndim :]
        }

    @cached_property
    def varied(self) -> bool:
        """Whether there are enough different numbers that a fitted constant is no coincidence."""
        return np.unique(self.want.round(6)).size >= 3

    def equal(self, a: Any, b: Any) -> bool:
        a, b = np.asarray(a), np.asarray(b)
        if b.size == 0 or essential(a.shape) != essential(b.shape) or not np.isfinite(b).all():
            return False
        # An absolute tolerance would make any two tiny arrays equal.
        scale = float(np.abs(b).max())
        slack = min(self.standard.atol, 1e-3 * scale) + min(self.standard.rtol, _LOOSEST) * scale
        return bool((np.abs(a.reshape(b.shape) - b) <= slack).all())


def relate(clue: Clue) -> Relation | None:
    """The first exact relation that holds."""
    if clue.part.flaw == "shape" and not (clue.got.size and clue.want.size):
        return None
    return _first(_BY_FLAW[clue.part.flaw or "values"], clue)


def narrow_down(clue: Clue) -> Relation | None:
    """Where the result is wrong, when nothing says how."""
    return _first(_WHERE, clue) if clue.part.flaw in ("values", "not-finite") else None


def _first(tests: tuple[_Relate, ...], clue: Clue) -> Relation | None:
    return next((found for test in tests if (found := test(clue))), None)


def _nothing_returned(clue: Clue) -> Relation | None:
    return NO_RETURN if clue.part.got is None and not clue.part.key and not clue.part.layer else None


def _not_called(clue: Clue) -> Relation | None:
    if callable(clue.part.got):
        cause = "Is a function returned where it should be called, with its arguments in ( )?"
        return Relation("not-called", f"{clue.name} is a function, and should be {kind_of(clue.part.want)}.", cause)
    return None


def _regrouped(clue: Clue) -> Relation | None:
    got, want = clue.part.got, clue.part.want
    if isinstance(got, (list, tuple)) and got and all(isinstance(item, (list, tuple)) for item in got):
        regrouped = list(zip(*got, strict=False))
        if not any(part.flaw for part in compare(regrouped, want, clue.standard)):
            seen = f"{clue.name} has the right numbers in {len(got)} groups of {len(got[0])}, not the other way round."
            return Relation("transposed", seen, "The docstring says how the result is grouped.")
    return None


def _count(clue: Clue) -> Relation | None:
    got, want = clue.part.got, clue.part.want
    if isinstance(want, list) and isinstance(got, (list, tuple)) and abs(len(got) - len(want)) == 1:
        few = len(got) < len(want)
        return Relation(
            "one-too-few" if few else "one-too-many",
            f"{clue.name} is {kind_of(got)}, and should have {len(want)}.",
            f"The list has one item too {'few' if few else 'many'}. Look at where your loop starts and stops.",
        )
    return None


def _misplaced(clue: Clue) -> Relation | None:
    for other in clue.parts:
        if other is not clue.part and other.flaw in ("shape", "values") and clue.equal(clue.got, other.want):
            if other.key == clue.part.key and clue.equal(other.got, clue.want):
                cause = "The numbers are right but their order is not. The docstring says which comes first."
            elif clue.got.size > 1 or clue.equal(other.got, clue.want):
                cause = "The numbers are right but in the wrong place. The docstring gives the order to return them in."
            else:
                continue
            return Relation("wrong-order", f"{clue.name} holds what {other.name} should.", cause)
    return None


def _transposed(clue: Clue) -> Relation | None:
    if clue.got.ndim == 2 and clue.equal(clue.got.T, clue.want):
        return Relation(
            "transposed",
            f"{clue.name} has the right numbers, but with rows and columns swapped.",
            "That is the transpose of the answer. Write down the shape that each factor has and the shape you need.",
        )
    return None


def _reductions(array: np.ndarray) -> Iterator[tuple[str, str, np.ndarray]]:
    axes = [None, *(range(array.ndim) if len(essential(array.shape)) > 1 else ())]
    for axis, (word, reduce) in itertools.product(axes, (("sum", np.sum), ("mean", np.mean))):
        yield word, "" if axis is None else f" along axis {axis}", reduce(array, axis=axis)


def _reduced(clue: Clue) -> Relation | None:
    for word, where, reduced in _reductions(clue.want):
        if np.abs(reduced).max() > 1e-9 and clue.equal(clue.got, reduced):
            return Relation(
                "reduced-too-far",
                f"{clue.name} is {kind_of(clue.got)}: the {word}{where} of the right answer, which is "
                f"{kind_of(clue.want)}.",
                f"Numbers that should stay apart went into one {word}. Is there one too many, or one with no axis?",
            )
    for word, where, reduced in _reductions(clue.got):
        if np.abs(reduced).max() > 1e-9 and clue.equal(reduced, clue.want):
            return Relation(
                "not-reduced",
                f"{clue.name} is {kind_of(clue.got)} and should be {kind_of(clue.want)}. Its {word}{where} is right.",
                "The separate terms are right, but they still have to be combined.",
            )
    return None


def _reduced_along_other_axis(clue: Clue) -> Relation | None:
    # The sums along the two axes of some argument would have the two lengths that were found.
    sizes = (clue.got.size, clue.want.size)
    is_possible = any(array.shape in (sizes, sizes[::-1]) for array in clue.arrays.values())
    if is_possible and clue.varied:
        for reduce in (np.sum, np.mean):
            if abs(reduce(clue.want)) > 1e-6 and clue.equal(reduce(clue.got), reduce(clue.want)):
                return Relation(
                    "wrong-axis",
                    f"{clue.name} is {kind_of(clue.got)}. Taken together its entries have the right "
                    f"{reduce.__name__}, but they are grouped wrongly.",
                    "Look at the axis that you add along. Axis 0 runs down the rows and axis 1 across the columns.",
                )
    return None


def _outer(clue: Clue) -> Relation | None:
    if clue.got.shape == (clue.want.size,) * 2 and clue.equal(np.diag(clue.got), clue.want):
        return Relation(
            "broadcast-pairs",
            f"{clue.name} has shape {clue.got.shape} and should have {clue.want.shape}. Its diagonal is right.",
            "Every example was paired with every other. That happens when shape (N, 1) meets shape (N,).",
        )
    return None


def _sign(clue: Clue) -> Relation | None:
    if clue.equal(-clue.got, clue.want):
        return Relation(
            "sign",
            f"{clue.name} has the right size and the opposite sign.",
            "Look for a lost minus, or a subtraction written the wrong way round.",
        )
    return None


def _known_factors(clue: Clue) -> Iterator[tuple[str, float, str, str]]:
    """Each as id, value, what the value is, and the likely cause."""
    shaped = [(name, array) for name, array in clue.arrays.items() if array.ndim]
    if shaped and (count := len(shaped[0][1])) > 2:
        is_batch = any(name == "y" or (array.ndim == 2 and len(array) == count) for name, array in shaped)
        yield (
            "factor-n",
            count,
            f"this batch has {count} examples" if is_batch else f"`{shaped[0][0]}` has {count} entries",
            "That is the difference between a sum and a mean. Courses differ on where the 1/N goes; the docstring "
            "gives this one's convention.",
        )
        if math.isqrt(count) ** 2 != count:
            cause = "Look at whether you divide by the number of examples before or after you take a square root."
            yield "factor-root-n", math.sqrt(count), f"that is the square root of {count}", cause
    has_two_rows = bool(shaped) and len(shaped[0][1]) == 2
    also = " Or there is a mean in place of a sum, or the reverse." * has_two_rows
    yield "factor-2", 2, "", f"Look for a 2 or a ½ that is missing, or one too many.{also}"
    for name, array in shaped:
        for size, what in ((array.shape[-1], "columns"), (array.size, "entries")):
            if size > 2:
                cause = f"Look at what you divide by or average over: the number of {what} of `{name}` came into it."
                yield "factor-size", size, f"`{name}` has {size} {what}", cause
    for base in (2, 10):
        cause = f"That is the difference between the natural logarithm and the one to base {base}."
        yield "factor-log", math.log(base), f"that is a factor of ln {base}", cause
    for name, array in clue.arrays.items():
        if not array.ndim:
            for value, text in ((float(array), f"`{name}`"), (1 - float(array), f"1 − `{name}`")):
                cause = f"Look at where {text} multiplies or divides: it does so once too often, or not at all."
                yield "factor-argument", value, f"{text} is {value:g}", cause
        elif array.ndim == 1 and array.size > 1:
            cause = f"Look at where the length of the vector `{name}` divides: once too often, or not at all."
            length = float(np.linalg.norm(array))
            yield "factor-length", length, f"the vector `{name}` has length {length:.4g}", cause


def _factor(clue: Clue) -> Relation | None:
    power = float((clue.want**2).sum())
    ratio = float((clue.got * clue.want).sum()) / power if power else 0.0
    if not ratio or abs(abs(ratio) - 1) < 0.01 or not clue.equal(clue.got / ratio, clue.want):
        return None
    times = max(abs(ratio), 1 / abs(ratio))
    seen = f"{clue.name} is exactly {times:.4g} times too {'large' if abs(ratio) > 1 else 'small'}"
    flipped = " Its sign is the wrong way round too." if ratio < 0 else ""
    for id, value, what, cause in _known_factors(clue):
        if value > 0 and math.isclose(times, max(value, 1 / value), rel_tol=2 * _LOOSEST if clue.varied else 2e-4):
            return Relation(id, f"{seen}{', and ' if what else ''}{what}.{flipped}", cause)
    cause = "Every entry is off by the same factor, so look at the constants that multiply or divide the whole."
    return Relation("factor", f"{seen}.{flipped}", cause) if clue.varied else None


def _constant(clue: Clue) -> Relation | None:
    if clue.want.size > 2 and np.ptp(clue.got) < 1e-12 < np.ptp(clue.want):
        return Relation(
            "constant",
            f"{clue.name} has {clue.got.flat[0]:.4g} in every entry.",
            "The entries should differ. Print the values after each line, to see where they become the same.",
        )
    return None


def _an_argument(clue: Clue) -> Relation | None:
    for name, value in clue.arguments.items():
        for array in arrays_in(value):
            if (array.size > 1 or clue.part.key == name) and clue.equal(clue.got, array):
                if clue.part.key == name or (has_parts(value) and clue.part.layer):
                    cause = "It is never updated, or the new value is not the one that you return."
                    return Relation("not-updated", f"{clue.name} comes back as it went in.", cause)
                cause = (
                    f"What comes out is the argument `{name}` as it went in. Is the computed value the one you return?"
                )
                return Relation(
                    "returns-argument", f"{clue.name} is just {'an array from ' * has_parts(value)}`{name}`.", cause
                )
    return None


def _activation_itself(clue: Clue) -> Relation | None:
    weights = {"": 1, **{f"`{name}` times ": array for name, array in clue.alike.items()}}
    for (name, array), (function, activation) in itertools.product(clue.alike.items(), ACTIVATIONS.items()):
        for words, weight in weights.items() if clue.varied else ():
            if clue.equal(clue.got, weight * activation(array)):
                cause = f"Your code stops at the {function}'s own value. Read again what the formula does with it."
                return Relation(
                    "activation-itself", f"{clue.name} is exactly {words}the {function} of `{name}`.", cause
                )
    return None


_FUNCTIONS: dict[str, Callable[[np.ndarray], np.ndarray]] = {
    "1 minus": lambda v: 1 - v,
    "1 divided by": lambda v: 1 / v,
    "the absolute value of": np.abs,
    "the sign of": np.sign,
    "the whole-number part of": np.trunc,
    "the positive part of": lambda v: v * (v > 0),
    "the square of": np.square,
    "the exponential of": np.exp,
    **{f"the {name} of": activation for name, activation in ACTIVATIONS.items()},
}


def _one_step_away(clue: Clue) -> Relation | None:
    for words, function in _FUNCTIONS.items() if clue.got.any() else ():
        coarse = words in ("the sign of", "the whole-number part of", "the positive part of")
        if coarse and not clue.varied:
            continue
        if clue.equal(function(clue.want), clue.got):
            if words == "the whole-number part of":
                cause = "An array of integers drops the fractions of whatever is stored in it, and so does `//`."
                return Relation("truncated", f"{clue.name} has lost everything after the decimal point.", cause)
            cause = f"Work out by hand what your formula does: it comes to {words} the answer."
            return Relation("function-of-answer", f"{clue.name} is {words} the right answer.", cause)
        if not coarse and clue.equal(function(clue.got), clue.want):
            cause = "So the work is right up to there, and one last step is missing."
            return Relation("step-missing", f"The right answer is {words} yours.", cause)
    return None


def _term(clue: Clue) -> Relation | None:
    difference = clue.got - clue.want
    scalars = {name: np.full(clue.want.shape, array) for name, array in clue.arrays.items() if not array.ndim}
    for name, array in (clue.alike | scalars).items() if clue.got.any() else ():
        for times in (-1, 1, -2, 2):
            if clue.equal(difference, times * array):
                amount = f"`{name}`" if abs(times) == 1 else f"twice `{name}`"
                seen = f"{clue.name} is {'short' if times < 0 else 'too large'} by exactly {amount}."
                doubt = (
                    "left out, or used once too often" if abs(times) == 1 else "used with the wrong sign, or too often"
                )
                return Relation("term", seen, f"Is `{name}` {doubt}?")
    return None


def _link_of_the_chain(clue: Clue) -> Relation | None:
    for name, array in clue.alike.items() if clue.varied else ():
        if clue.equal((clue.got - array) * array, clue.want):
            cause = f"Look at the sign between `{name}` and the rest."
            return Relation("added-not-multiplied", f"{clue.name} has `{name}` added, where it should multiply.", cause)
        factors = {
            f"`{name}`": array,
            f"the sigmoid's slope at `{name}`": (2 * np.cosh(array / 2)) ** -2,
            f"the slope of tanh at `{name}`": np.cosh(array) ** -2,
        }
        for what, factor in factors.items():
            for mended, words in ((clue.got * factor, "lacks a"), (clue.got / factor, "has an extra")):
                if clue.equal(mended, clue.want):
                    cause = f"Work out on paper how often {what} should multiply the rest, and compare your code."
                    return Relation("factor-array", f"{clue.name} {words} factor: {what}.", cause)
    return None


def _step(clue: Clue) -> Relation | None:
    """Where the result is an argument moved a little, the mistake may show in the move alone."""
    has_rate = any(isinstance(value, float) for value in clue.arguments.values())
    for start in arrays_in(tuple(clue.arguments.values())) if has_rate else ():
        if start.shape == clue.want.shape and np.abs(clue.want - start).sum() < np.abs(start).sum():
            label = f"The change in {clue.name}" if clue.part.key else "The step"
            move = replace(clue, part=Part(label, None, clue.got - start, clue.want - start, "values"))
            if move.varied and (found := _first((_sign, _factor), move)):
                return found
    return None


def _shuffled(clue: Clue) -> Relation | None:
    if clue.varied and clue.equal(np.sort(clue.got, axis=None), np.sort(clue.want, axis=None)):
        seen = f"{clue.name} holds the right numbers in another order."
        return Relation("wrong-order", seen, "Follow one entry through your code, and see where it ends up.")
    return None


def _one_row(clue: Clue) -> Relation | None:
    for word, at in (("first", 0), ("last", -1)) if clue.want.ndim and len(clue.want) > 2 else ():
        if clue.varied and clue.want[at].any() and clue.equal(clue.got, clue.want[at]):
            seen = f"{clue.name} is only the {word} {'row' if clue.want.ndim > 1 else 'entry'} of the right answer."
            return Relation("loop-range", seen, "Is a `return` inside your loop, or is each result overwritten?")
    return None


def _running_total(clue: Clue) -> Relation | None:
    if clue.want.ndim == 1 and clue.varied and clue.equal(clue.got, clue.want.cumsum()):
        cause = "Something that should start afresh on each round of your loop is set only once, before it."
        return Relation("not-reset", f"{clue.name} is the running total of the right answer.", cause)
    return None


def _reshaped(clue: Clue) -> Relation | None:
    if clue.varied and clue.equal(clue.got.ravel(), clue.want.ravel()):
        seen = f"{clue.name} has the right numbers, but in shape {clue.got.shape} and not {clue.want.shape}."
        return Relation("reshaped", seen, "Give the result the shape that the docstring states.")
    return None


def _straight_line(clue: Clue) -> Relation | None:
    if not clue.varied or _nearly(clue):
        return None
    offset = float((clue.got - clue.want).mean())
    if clue.equal(clue.got - offset, clue.want):
        seen = f"{clue.name} is {abs(offset):.4g} too {'high' if offset > 0 else 'low'} in every entry."
        return Relation("offset", seen, "A term that is the same for all entries is missing, or is one too many.")
    evenly_spaced = np.abs(np.diff(clue.want.ravel(), 2)).max() < 1e-9  # Any other such list would fit.
    if np.unique(clue.want.round(6)).size > 3 and not evenly_spaced:
        slope, offset = np.polyfit(clue.want.ravel(), clue.got.ravel(), 1)
        if abs(slope) > 1e-6 and clue.equal((clue.got - offset) / slope, clue.want):
            seen = f"{clue.name} is {slope:.4g} × the right answer {'+' if offset > 0 else '−'} {abs(offset):.4g}."
            return Relation(
                "scale-and-offset", seen, "The curve has the right form. Look at its constants and brackets."
            )
    return None


def _by_rows_or_columns(clue: Clue) -> Relation | None:
    if clue.want.ndim != 2 or min(clue.want.shape) < 2 or not clue.varied:
        return None
    for axis, word in ((1, "row"), (0, "column")):
        if np.count_nonzero(clue.want, axis=axis).min() < 2:
            continue  # One number is always some multiple of another.
        ratio = (clue.got * clue.want).sum(axis, keepdims=True) / (clue.want**2).sum(axis, keepdims=True)
        if clue.equal(clue.got / ratio, clue.want):
            cause = f"The proportions within a {word} are right. Look at what each {word} is multiplied or divided by."
            return Relation(f"{word}-factor", f"{clue.name} is off by one factor for each {word}.", cause)
        if clue.equal(clue.got - (clue.got - clue.want).mean(axis, keepdims=True), clue.want):
            cause = f"The differences within a {word} are right. Look at what is added to each {word}."
            return Relation(f"{word}-offset", f"{clue.name} is off by one amount for each {word}.", cause)
    return None


def _not_finite(clue: Clue) -> Relation | None:
    bad = ~np.isfinite(clue.got)
    seen = f"{clue.name} {'holds' if clue.got.ndim else 'is'} {clue.got[bad].flat[0]}"
    if not clue.standard.close(clue.got, clue.want)[~bad].all():
        return None
    for name, array in clue.arrays.items():
        inputs = clue.alike[name][bad] if name in clue.alike else np.abs(array).max(initial=0)
        if (np.abs(inputs) > 350).all():
            return Relation(
                "overflow",
                f"{seen} when `{name}` is far from zero.",
                "A computer's exponential is inf above about 709 and 0 far below, and then inf/inf, 0/0 or log(0) "
                "follows. Rearrange the formula so that this cannot arise.",
            )
    return None


def _only_some_layers(clue: Clue) -> Relation | None:
    layers = {part.layer for part in clue.parts if part.layer}
    wrong = {part.layer for part in clue.parts if part.flaw}
    if clue.part.key.startswith("d") and len(layers) > 1 and wrong == layers - {max(layers)}:
        return Relation(
            "only-last-layer",
            "The last layer is right, and every layer before it is wrong.",
            "So look at the step that carries the gradient from one layer back to the one before.",
        )
    return None


def _only_some_inputs(clue: Clue) -> Relation | None:
    wrong = ~clue.standard.close(clue.got, clue.want)
    if wrong.all():
        return None
    for name, array in clue.alike.items():
        is_label = bool(np.isin(array, (0, 1)).all())
        cases = (
            {"0": array == 0, "1": array == 1}
            if is_label
            else {"negative": array < 0, "positive": array > 0, "exactly 0": array == 0, "above 1": array > 1}
        )
        if (
            not is_label
            and name == next(iter(clue.arguments))
            and not wrong[(size := np.abs(array)) <= np.median(size) / 2].any()
        ):
            cases["far from zero"] = size > size[~wrong].max()
        for words, where in cases.items():
            if wrong.size >= 5 and (wrong == where).all() and (wrong.sum() > 1 or words == "exactly 0"):
                seen = f"{clue.name} is wrong exactly where `{name}` is {words}."
                return Relation(
                    "one-case", seen, f"Work through your code by hand for a case where `{name}` is {words}."
                )
    return None


def _only_one_row(clue: Clue) -> Relation | None:
    if clue.want.ndim and len(clue.want) > 3 and clue.varied:
        rows = np.array([row.all() for row in clue.standard.close(clue.got, clue.want)])
        noun = "row" if clue.want.ndim > 1 else "entry"
        for word, at in (("first", 0), ("last", -1)):
            if not rows[at] and rows.sum() == len(rows) - 1 and not clue.got[at].any():
                seen = f"{clue.name} is right except for its {word} {noun}, which is zero."
                return Relation("loop-range", seen, "Look at where your loop starts and stops.")
            if rows[at] and rows.sum() == 1 and np.count_nonzero(clue.got) == np.count_nonzero(clue.got[at]) > 0:
                seen = f"{clue.name} has its {word} {noun} right and zeros elsewhere."
                return Relation(
                    "loop-range", seen, "Look at the indentation: what is inside your loop, and what after?"
                )
    return None


def _nearly(clue: Clue) -> Relation | None:
    error = float(np.abs(clue.got - clue.want).max())
    if clue.varied and error < 2e-3 * np.abs(clue.want).max():
        return Relation(
            "imprecise",
            f"{clue.name} is close, but off by up to {error:.1e}.",
            "Look for rounding, a constant with few digits, or a small term that does not belong.",
        )
    return None


_BY_FLAW: dict[str, tuple[_Relate, ...]] = {
    "structure": (_nothing_returned, _not_called, _regrouped, _count),
    "type": (_nothing_returned, _not_called),
    "shape": (_misplaced, _transposed, _reshaped, _one_row, _outer, _reduced, _reduced_along_other_axis, _an_argument),
    "not-finite": (_not_finite,),
    "values": (
        _misplaced,
        _transposed,
        _sign,
        _factor,
        _constant,
        _an_argument,
        _term,
        _one_step_away,
        _link_of_the_chain,
        _activation_itself,
        _step,
        _shuffled,
        _running_total,
        _only_some_layers,
        _straight_line,
        _by_rows_or_columns,
        _reduced_along_other_axis,
    ),
}
_WHERE = (_only_one_row, _only_some_inputs, _nearly)
