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


def written(value: Any) -> str:
    """A number or a short vector, as one would write it by hand."""
    text = ", ".join(f"{number + 0.0:g}" for number in np.ravel(value)).replace("-", "−")
    return f"({text})" if np.size(value) > 1 else text


def diagram(boxes: Mapping[str, Box], arrows: Iterable[tuple[str, str]], title: str = "") -> Figure:
    """Boxes by name, with arrows between the named ones and each note written under its box."""
    xs, ys = [box.x for box in boxes.values()], [box.y for box in boxes.values()]
    left, right, bottom, top = min(xs) - 0.9, max(xs) + 0.9, min(ys) - 0.65, max(ys) + 0.4
    canvas, ax = panels(size=(right - left, top - bottom + 0.3 * bool(title)))
    ax.set(xlim=(left, right), ylim=(bottom, top), title=title)
    ax.axis("off")
    frames = {}
    for name, box in boxes.items():
        frame = {"boxstyle": "round,pad=0.4", "fc": "#E3F1F9", "ec": GREY}
        label = ax.text(box.x, box.y, box.text, ha="center", va="center", bbox=frame)
        frames[name] = label.get_bbox_patch()
        below = {"xycoords": label, "xytext": (0, -8), "textcoords": "offset points"}
        ax.annotate(box.note, (0.5, 0), ha="center", va="top", color=RED, weight="bold", **below)  # type: ignore[arg-type]
    for start, end in arrows:
        arrow = {"arrowstyle": "-|>", "color": GREY, "patchA": frames[start], "patchB": frames[end]}
        ax.annotate("", boxes[end][:2], boxes[start][:2], arrowprops=arrow)
    return canvas
