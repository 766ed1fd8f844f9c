"""Writes a lesson's cells as an nbgrader notebook, the same bytes each time."""

import json
from collections.abc import Sequence
from typing import Any

from autograder.manifest import ReleasedCell
from autograder.rubric import Rubric

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebook(cells: Sequence[ReleasedCell], rubric: Rubric) -> dict[str, Any]:
    points = {item.id: item.points for item in rubric.items}
    saved = [_saved_cell(cell, number, points) for number, cell in enumerate(cells, 1)]
    return {"cells": saved, "metadata": _METADATA, "nbformat": 4, "nbformat_minor": 5}


def notebook_bytes(content: dict[str, Any]) -> bytes:
    """As Jupyter saves it, so that opening and saving a notebook changes little."""
    return (json.dumps(content, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def _saved_cell(cell: ReleasedCell, number: int, points: dict[str, float]) -> dict[str, Any]:
    id = cell.item or f"cell-{number}"
    graded, answer = cell.role in ("check", "written-answer"), cell.role.endswith("answer")
    flags = {"schema_version": 3, "grade_id": id, "grade": graded, "solution": answer, "locked": not answer}
    metadata = {"nbgrader": flags | ({"points": points[id]} if graded else {})}
    common = {"id": id, "source": cell.source.splitlines(keepends=True)}
    if cell.role in ("text", "written-answer"):
        return common | {"cell_type": "markdown", "metadata": metadata if graded else {}}
    # Demos are the learner's to change, so nbgrader must not put them back. It knows no starter cells either.
    metadata = {} if cell.role == "demo" or cell.is_starter else metadata
    return common | {"cell_type": "code", "metadata": metadata, "outputs": [], "execution_count": None}
