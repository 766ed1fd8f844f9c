"""Lets real pytest run a course's checks: `pytest assignments/03-backprop --submission=mine.ipynb`.

This module loads with every pytest run in the environment, so it imports the rest of the package only when it
meets a course's checks.
"""

from collections.abc import Generator, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--submission", type=Path, help="the .ipynb or .py to check; by default the assignment's own")


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> pytest.Module | None:
    is_checks = (
        module_path.name in ("test_visible.py", "test_hidden.py") and module_path.with_name("rubric.yml").exists()
    )
    return _Checks.from_parent(parent, path=module_path) if is_checks else None


class _Checks(pytest.Module):
    @cached_property
    def assignment(self) -> Any:
        from autograder.course import load_course

        return load_course(self.path.parents[2]).assignment(self.path.parent.name)

    def _getobj(self) -> Any:
        from autograder.judging.suite import load_module

        return load_module(self.path, self.assignment)


@pytest.fixture(scope="module")
def _judge(request: pytest.FixtureRequest) -> Iterator[Any]:
    from autograder.grading.grader import Grader
    from autograder.intake.reading import read_saved

    if not isinstance(request.node, _Checks):
        pytest.fail("The `learner` and `rng` fixtures are for a course's test_visible.py and test_hidden.py.")
    assignment = request.node.assignment
    work = read_saved(request.config.getoption("--submission") or assignment.notebook, assignment)
    is_source = request.path.parent.resolve() == assignment.source
    grader = Grader.for_marks(assignment) if is_source else Grader.for_learner(assignment)
    with grader, grader.judging(work) as judge:
        yield judge


@pytest.fixture
def _attempt(request: pytest.FixtureRequest, _judge: Any) -> Any:
    from autograder.judging.suite import as_check

    return _judge.attempt(as_check(request.function, _judge.assignment))


@pytest.fixture
def learner(_attempt: Any) -> Any:
    """Calls the submission's functions, which run in a process of their own."""
    from autograder.judging.attempt import Learner

    return Learner(_attempt)


@pytest.fixture
def rng(_attempt: Any) -> Any:
    """The same random numbers that `autograder check` gives this check."""
    return _attempt.check.rng(_attempt.seed)


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> Generator[None, Any, Any]:
    """Replaces a check's traceback with the diagnosis."""
    if not isinstance(pyfuncitem.parent, _Checks):
        return (yield)
    from autograder.reports.text import describe
    from autograder.sandbox.watch import Stopped

    attempt: Any = pyfuncitem.funcargs["_attempt"]
    judge: Any = pyfuncitem.funcargs["_judge"]
    exercise = judge.assignment.exercise(attempt.check.exercise)
    try:
        with attempt.running():
            return (yield)
    except (AssertionError, Stopped) as error:
        seen = str(error)
    (result,) = judge.judge([exercise])
    pytest.fail(describe(result) if result.status != "passed" else f"{seen}\n{result.message}", pytrace=False)
