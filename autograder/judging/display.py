"""Small numbers side by side."""

from typing import Any

import numpy as np

from autograder.judging.comparison import Part, Standard, has_parts

_WIDEST = 6


def listed(words: list[str]) -> str:
    return " and ".join([", ".join(words[:-1]), words[-1]] if len(words) > 1 else words)


def brief(value: Any) -> str:
    """An argument: in full if it is small, else by its shape."""
    if isinstance(value, np.ndarray):
        if value.size <= _WIDEST:
            return brief(value.tolist())
        if value.ndim == 1:
            return f"<{value.size} {'integers' if value.dtype.kind == 'i' else 'numbers'}>"
        return f"<{'×'.join(map(str, value.shape))} {'integers' if value.dtype.kind == 'i' else 'array'}>"
    if isinstance(value, (list, tuple)):
        text = ", ".join(map(brief, value[:20]))
        if len(text) > 60 or len(value) > 20 or "items>" in text:
            return f"<{len(value)} {'pairs' if all(has_parts(item) for item in value) else 'items'}>"
        return f"[{text}]" if isinstance(value, list) else f"({text}{',' * (len(value) == 1)})"
    if isinstance(value, (float, np.floating)):
        return f"{value:.4g}"
    if isinstance(value, np.random.Generator):
        return "<generator>"
    return "<function>" if callable(value) else repr(value) if isinstance(value, str) else str(value)[:40]


def side_by_side(part: Part, inputs: dict[str, np.ndarray], standard: Standard) -> list[str]:
    """A few entries around the first wrong one, under the inputs that they came from."""
    if not part.want.size:
        return []
    first = np.unravel_index(np.argmin(standard.close(part.got, part.want)), part.want.shape)
    rows = {**dict(list(inputs.items())[:2]), "yours": part.got, "expected": part.want}
    whole = np.squeeze(part.want).ndim <= 1
    start = int(np.ravel_multi_index(first, part.want.shape) if whole and first else first[-1] if first else 0)
    start -= start % _WIDEST
    lines = {name: (array.ravel() if whole else array[first[:-1]]) for name, array in rows.items()}
    shown = {name: line[start : start + _WIDEST] for name, line in lines.items()}
    style = _style(shown["yours"], shown["expected"])
    texts = {
        name: [format(number + 0.0, style if name in ("yours", "expected") else ".4g") for number in line]
        for name, line in shown.items()
    }
    widths = [max(map(len, column)) for column in zip(*texts.values(), strict=True)]
    before, after = "… " * (start > 0), " …" * (start + _WIDEST < len(lines["yours"]))
    label_width = max(map(len, texts))
    where = "" if whole else f"   (row {', '.join(map(str, first[:-1]))})"
    result = []
    for name, cells in texts.items():
        joined = "  ".join(cell.rjust(width) for cell, width in zip(cells, widths, strict=True))
        row = f"[{before}{joined}{after}]" if part.want.size > 1 else joined
        result.append(f"    {name.ljust(label_width)}  {row}{where if name == 'yours' else ''}")
    return result


def _style(got: np.ndarray, want: np.ndarray) -> str:
    """The fewest digits that show the difference."""
    both = np.concatenate([got, want])
    sizes = np.abs(both[np.isfinite(both) & (both != 0)])
    if (sizes == sizes.round()).all() and sizes.max(initial=0) < 1e12:
        return ".0f"
    kind = "f" if sizes.max() < 1e6 and np.abs(got).max() > 0.01 < np.abs(want).max() else "g"
    gap = float(np.nan_to_num(np.abs(got - want), nan=1, posinf=1).max())
    scale = 1 if kind == "f" else sizes.max()
    return f".{next((digits for digits in range(3, 9) if gap > 20 * scale * 10.0**-digits), 9)}{kind}"
