"""Draws a calculation as boxes and arrows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from toolbox.plots import GREY, RED, panels

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Box(NamedTuple):
    x: float  # in inches, as is y
    y: float
    text: str
    note: str = ""
    note_above: bool = False


def written(value: Any) -> str:
    """A number or a short vector, as one would write it by hand."""
    text = ", ".join(f"{number + 0.0:g}" for number in np.ravel(value)).replace("-", "−")
    return f"({text})" if np.size(value) > 1 else text


def diagram(boxes: Mapping[str, Box], arrows: Iterable[tuple[str, str]], title: str = "") -> Figure:
    """Boxes by name, with arrows between the named ones and each note written beside its box."""
    xs, ys = [box.x for box in boxes.values()], [box.y for box in boxes.values()]
    left, right, bottom, top = min(xs) - 0.9, max(xs) + 0.9, min(ys) - 0.65, max(ys) + 0.55
    canvas, ax = panels(size=(right - left, top - bottom + 0.3 * bool(title)))
    ax.set(xlim=(left, right), ylim=(bottom, top), title=title)
    ax.axis("off")
    frames = {}
    for name, box in boxes.items():
        frame = {"boxstyle": "round,pad=0.4", "fc": "#E3F1F9", "ec": GREY}
        label = ax.text(box.x, box.y, box.text, ha="center", va="center", bbox=frame)
        frames[name] = label.get_bbox_patch()
        edge, gap, side = (1, 8, "bottom") if box.note_above else (0, -8, "top")
        ax.annotate(box.note, (0.5, edge), (0, gap), label, "offset points", ha="center", va=side, c=RED, weight="bold")
    for start, end in arrows:
        arrow = {"arrowstyle": "-|>", "color": GREY, "patchA": frames[start], "patchB": frames[end]}
        ax.annotate("", boxes[end][:2], boxes[start][:2], arrowprops=arrow)
    return canvas
