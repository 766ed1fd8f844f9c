"""Turns figures into PNG. Nothing here runs during bulk grading."""

import importlib
import io
from typing import TYPE_CHECKING

from autograder.course import Course
from autograder.results import Picture

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def png(figure: "Figure") -> bytes:
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=96)
    return buffer.getvalue()


def draw(picture: Picture, course: Course) -> bytes:
    """The picture that a failed check asked for."""
    from autograder.sandbox.wire import from_text

    course.use_toolbox()
    module, function = picture.drawer.split(":")
    return png(getattr(importlib.import_module(module), function)(*from_text(picture.arguments)))
