"""The learner's side of a check: runs their cells, then calls their functions when the grader asks."""

import __future__

import ast
import difflib
import inspect
import io
import linecache
import re
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from types import CodeType, FunctionType, SimpleNamespace
from typing import Any

import numpy as np
from msgspec import to_builtins

from autograder.sandbox import wire
from autograder.sandbox.introspection import is_untouched, may_call, names_used, resolve, unused_parameters
from autograder.sandbox.link import Peer
from autograder.sandbox.outcomes import Loaded, Problem, Raised
from autograder.sandbox.statements import Statement, statements

_MOST_PROBLEMS = 200
_ASSIGNED = re.compile(r"^(\w+(?:, \w+)*) =", re.MULTILINE)


class _Printed(io.TextIOBase):
    """Keeps the start of what is printed and drops the rest."""

    encoding = "utf-8"

    def __init__(self, room: int) -> None:
        self.text, self._room = "", room

    def write(self, text: str) -> int:
        if len(self.text) < self._room:
            self.text += text[: self._room - len(self.text)]
        return len(text)


class Runner:
    def __init__(self, namespace: dict[str, Any], starters: dict[str, str], output_room: int) -> None:
        self.peer = Peer(self.load, self.call, self.survey, self.describe)
        self._namespace = namespace
        self._starter_sources = starters
        self._output_room = output_room
        self._places: set[str] = set()
        self._absent: set[str] = set()
        self._compile_flags = 0

    def load(
        self,
        cells: list[tuple[str, str, int]],
        answers: dict[str, str],
        demos: list[str],
        skipped: list[int],
        definitions_only: bool,
        announce: Callable[..., None],
    ) -> Any:
        """Runs every statement but the skipped ones, and announces each that could take long.

        `answers` holds the released cell of each name that the learner is to define, and `demos` the course's
        cells that are not run.
        """
        problems: list[Problem] = []
        kept: dict[str, str] = {}
        too_early: list[tuple[int, Statement]] = []

        def run(number: int, statement: Statement, last_try: bool) -> None:
            if not statement.instant:
                is_import = isinstance(statement.node, (ast.Import, ast.ImportFrom))
                announce(is_import, number, statement.place, statement.line, statement.names)
            before = {n: self._namespace[n] for n in statement.names if n in answers and n in self._namespace}
            if raised := self._run(statement):
                if raised.kind == "NameError" and statement.names and not last_try:
                    too_early.append((number, statement))
                elif len(problems) < _MOST_PROBLEMS:
                    problems.append(Problem(raised, tuple(statement.names)))
            elif self._absent:
                self._absent -= set(statement.names)
            for name, earlier in before.items():
                if not self._is_answer(name, self._namespace.get(name)) and self._is_answer(name, earlier):
                    self._namespace[name], kept[name] = earlier, statement.place

        with self._captured():
            for number, statement in enumerate(self._statements(cells)):
                wanted = statement.defines_only or statement.error or not definitions_only
                if wanted and number not in skipped:
                    run(number, statement, last_try=False)
            for name in answers.keys() - self._namespace.keys():
                self._supply_stub(name, answers[name])
            in_demos = {name for found in _ASSIGNED.findall("\n".join(demos)) for name in found.split(", ")}
            if too_early or (in_demos & names_used(self._namespace)) - self._namespace.keys():
                self._supply_constants(demos)
            # Cells may have been moved since they were run, so what failed for want of a name gets another go.
            for number, statement in too_early:
                run(number, statement, last_try=True)
        return to_builtins(Loaded(tuple(problems), kept))

    def _supply_stub(self, name: str, released: str) -> None:
        """A missing answer gets its stub back, so that there is something for the grader to stand in for."""
        for statement in statements("stub", released):
            if statement.names == [name] and not self._run(statement):
                self._absent.add(name)

    def _supply_constants(self, demos: list[str]) -> None:
        """An answer may use a demo's array, since it is there in the notebook. The learner's own names stay."""
        taken = set(self._namespace)
        for statement in (each for demo in demos for each in statements("a demo cell", demo)):
            if statement.is_constant and not taken.intersection(statement.names):
                self._run(statement)

    def _statements(self, cells: list[tuple[str, str, int]]) -> Iterator[Statement]:
        for place, source, first_line in cells:
            if place not in self._places:
                self._places.add(place)
                linecache.cache[place] = (0, None, [], place)
            lines = linecache.cache[place][2]  # type: ignore[misc]
            lines += ["\n"] * (first_line - 1 - len(lines)) + [line + "\n" for line in source.split("\n")]
            yield from statements(place, source, first_line)

    def _run(self, statement: Statement) -> Raised | None:
        try:
            if statement.node is None:
                raise statement.error or SyntaxError
            module = ast.Module([self._without_drawing(statement.node)], [])
            code = compile(module, statement.place, "exec", self._compile_flags, dont_inherit=True)
            self._compile_flags = code.co_flags & __future__.annotations.compiler_flag
            exec(code, self._namespace)
        except BaseException as error:
            line = (error.lineno if isinstance(error, SyntaxError) else None) or statement.line
            text = linecache.getline(statement.place, line).strip()[:200]
            return Raised(type(error).__name__, _message(error), statement.place, line, text)
        return None

    def _without_drawing(self, node: ast.stmt) -> ast.stmt:
        """Nobody will see what a bare `plt.plot(...)` draws, so only its arguments are worked out."""
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)), args, keywords)):
                if self._namespace.get(name, False) is sys.modules.get("matplotlib.pyplot"):
                    values = ast.Tuple([*args, *(keyword.value for keyword in keywords)], ast.Load())
                    return ast.copy_location(ast.Expr(ast.copy_location(values, node)), node)
        return node

    def call(self, target: str, arguments: bytes, stand_ins: dict[str, tuple[Any, int]]) -> Any:
        """Calls a function by its name, or a driver given by its source."""
        args, value, raised = self.peer.decode(arguments), b"", None
        before = wire.imprint(args)
        with self._captured() as printed, np.errstate(all="ignore"), ExitStack() as restore:
            try:
                for name, (stand_in, count) in stand_ins.items():
                    restore.enter_context(self._replaced(name, stand_in, count))
                value = self.peer.encode(self._function(target)(*args))
            except KeyboardInterrupt:
                if not self._places:
                    raise  # In a notebook this is the learner's stop button.
                raised = to_builtins(Raised("KeyboardInterrupt", ""))
            except BaseException as error:
                raised = to_builtins(self._raised(error))
        return value, raised, _changed(args, before, arguments), printed.text

    def survey(self, names: list[str]) -> dict[str, Any]:
        """Whether each of these is missing, still untouched, or written."""
        found: dict[str, Any] = {}
        for name in names:
            try:
                thing = resolve({} if name.partition(".")[0] in self._absent else self._namespace, name)
            except KeyError:
                defined = {n.lower(): n for n, value in self._namespace.items() if callable(value)}
                similar = difflib.get_close_matches(name.lower(), defined, n=20, cutoff=0.75)
                found[name] = {"missing": True, "similar": [defined[n] for n in similar]}
            else:
                found[name] = {"untouched": self._untouched(name, thing)}
        return found

    def describe(self, name: str, candidates: list[str]) -> Any:
        """Which of the candidates `name` uses, and which of its parameters it does not."""
        found = dict.fromkeys([name, *candidates])
        for each in found:
            with suppress(KeyError):
                found[each] = resolve(self._namespace, each)
        thing = found.pop(name)
        return {"unused": unused_parameters(thing), "uses": may_call(self._namespace, thing, found)}

    def _is_answer(self, name: str, thing: Any) -> bool:
        return callable(thing) and not self._untouched(name, thing)

    def _untouched(self, name: str, thing: Any) -> bool:
        starter = None
        if source := self._starter_sources.get(name.partition(".")[0]):
            scope = dict(self._namespace)
            with suppress(Exception):
                exec(_compiled(source), scope)
                starter = resolve(scope, name)
        return is_untouched(thing, starter)

    def _function(self, target: str) -> Callable[..., Any]:
        if target in self._absent:
            raise NameError(f"name '{target}' is not defined")
        if not target.startswith("def "):
            return resolve(self._namespace, target)
        scope: dict[str, Any] = {"np": np}
        exec(_compiled(target), scope)
        their = SimpleNamespace(**self._namespace)
        return lambda *args: scope[target[4 : target.index("(")]](their, *args)

    @contextmanager
    def _replaced(self, name: str, stand_in: Callable[..., Any], count: int) -> Iterator[None]:
        """Lets the grader answer for one of the learner's functions, which takes `count` arguments."""
        original = self._namespace[name]
        try:
            signature = inspect.signature(original)
        except (TypeError, ValueError):  # The name is a number, or one of numpy's own functions.
            signature = inspect.signature(lambda *args: None)

        def forward(*args: Any, **kwargs: Any) -> Any:
            bound = signature.bind(*args, **kwargs)
            bound.apply_defaults()
            return stand_in(*bound.args[:count])

        with ExitStack() as restore:
            if isinstance(original, FunctionType) and not original.__closure__:
                # Changing the code, not the name, also reaches copies kept in a table such as {"relu": relu}.
                for attribute, new in (("__code__", _pass_on.__code__), ("__kwdefaults__", {"_to": forward})):
                    restore.callback(setattr, original, attribute, getattr(original, attribute))
                    setattr(original, attribute, new)
            else:
                for table in (self._namespace, *(v for v in self._namespace.values() if isinstance(v, dict))):
                    for key in [key for key, value in table.items() if value is original]:
                        restore.callback(table.__setitem__, key, original)
                        table[key] = forward
            yield

    @contextmanager
    def _captured(self) -> Iterator[_Printed]:
        streams, printed = (sys.stdout, sys.stderr), _Printed(self._output_room)
        sys.stdout, sys.stderr = printed, _Printed(0)
        try:
            yield printed
        finally:
            sys.stdout, sys.stderr = streams

    def _raised(self, error: BaseException) -> Raised:
        """The error at the innermost line that the learner wrote."""
        kind = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__[:60]
        for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
            code = frame.f_code
            if frame.f_globals is self._namespace and code is not _pass_on.__code__:
                place = code.co_filename if code.co_filename in self._places else ""
                text = linecache.getline(code.co_filename, line).strip()[:200]
                return Raised(kind, _message(error), place, line, text, code.co_qualname.split(".<")[0][:80])
        return Raised(kind, _message(error))


@lru_cache(maxsize=64)
def _compiled(source: str) -> CodeType:
    return compile(source, "course", "exec", dont_inherit=True)


def _changed(args: tuple[Any, ...], before: Any, encoded: bytes) -> list[int]:
    """A nudge that was undone may leave a rounding error, which is not a change."""
    with suppress(RecursionError):  # A list that was put inside itself has changed.
        if wire.imprint(args) == before:
            return []
    return [n for n, pair in enumerate(zip(wire.decode(encoded), args, strict=True)) if not wire.same(*pair)]


def _pass_on(*args: Any, _to: Callable[..., Any], **kwargs: Any) -> Any:
    return _to(*args, **kwargs)


def _message(error: BaseException) -> str:
    return str(error.msg if isinstance(error, SyntaxError) else error)[:400].strip()
