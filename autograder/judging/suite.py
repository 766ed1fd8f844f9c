"""Loads an assignment's checks, which are pytest functions, without importing pytest."""

import inspect
import sys
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from autograder.course import Assignment
from autograder.errors import UserError

VISIBLE, HIDDEN = "test_visible.py", "test_hidden.py"
PUBLIC_SEED = 0


@dataclass(frozen=True)
class Check:
    function: Callable[..., None]
    exercise: str
    criterion: str
    fixtures: tuple[str, ...]
    hidden: bool
    # By seed, what a check that only compares did on its last passing run.
    comparisons: dict[int, list[Any]] = field(default_factory=dict, init=False, compare=False)

    @property
    def name(self) -> str:
        return self.function.__name__

    @property
    def title(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    def rng(self, secret_seed: int) -> np.random.Generator:
        return np.random.default_rng([secret_seed if self.hidden else PUBLIC_SEED, zlib.crc32(self.name.encode())])


def load_module(path: Path, assignment: Assignment) -> ModuleType:
    """Every assignment's files have the same names, so none of them stays in `sys.modules`."""
    assignment.course.use_toolbox()
    module = ModuleType(path.stem)
    module.__file__ = str(path)
    if path.name == HIDDEN:
        sys.modules["test_visible"] = load_module(path.with_name(VISIBLE), assignment)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except Exception as error:
        raise UserError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from error
    finally:
        sys.modules.pop("test_visible", None)
    return module


def as_check(function: Any, assignment: Assignment) -> Check:
    path = Path(function.__code__.co_filename)
    exercise, criterion = getattr(function, "scores", ("", ""))
    known = {(item.id, each.id) for item in assignment.rubric.exercises for each in item.criteria}
    if (exercise, criterion) not in known:
        raise UserError(f"{path}: {function.__name__} needs @scores(exercise, criterion) with ids from rubric.yml.")
    fixtures = tuple(inspect.signature(function).parameters)
    if not function.__doc__ or not set(fixtures) <= {"learner", "rng"}:
        raise UserError(f"{path}: {function.__name__} needs a docstring, and may take only `learner` and `rng`.")
    return Check(function, exercise, criterion, fixtures, path.name == HIDDEN)


def _checks_in(path: Path, assignment: Assignment) -> list[Check]:
    found = vars(load_module(path, assignment)).items()
    return [as_check(value, assignment) for name, value in found if name.startswith("test") and callable(value)]


def visible_checks(assignment: Assignment, folder: Path | None = None) -> list[Check]:
    path = (folder or assignment.folder) / VISIBLE
    checks = _checks_in(path, assignment)
    covered = {(check.exercise, check.criterion) for check in checks}
    for exercise in assignment.rubric.exercises:
        for criterion in exercise.criteria:
            if (exercise.id, criterion.id) not in covered:
                raise UserError(f"{path}: no check scores `{criterion.id}` of `{exercise.id}` in rubric.yml.")
    return checks


def all_checks(assignment: Assignment) -> list[Check]:
    """The visible checks, the same again with secret numbers, and the hidden ones."""
    visible = visible_checks(assignment, assignment.source)
    again = [replace(check, hidden=True) for check in visible if "rng" in check.fixtures]
    path = assignment.source / HIDDEN
    return visible + again + (_checks_in(path, assignment) if path.exists() else [])
