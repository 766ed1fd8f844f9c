"""Looks for anything secret in files that students get.

A secret is a line of a solution, a hidden check or a known answer, a sentence of a model answer, or a seed.
"""

import ast
import html
import json
import re
import tarfile
import zipfile
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from autograder.judging.known import known_answers
from autograder.lesson import read_lesson

_SECRET_FILE = re.compile(r"(^|/)(solutions/|test_hidden|wrong\.py|right\.py|equivalent\.yml|seed|gradebook\.sqlite)")
_REGION = re.compile(r"### BEGIN SOLUTION\n(.*?)### END SOLUTION", re.DOTALL)


@dataclass(frozen=True)
class Leak:
    file: str
    kind: str
    text: str


def files_in(path):
    """The files of a folder, a zip, a wheel or a source archive, by their paths."""
    if path.is_dir():
        found = (file for file in path.rglob("*") if file.is_file() and "__pycache__" not in file.parts)
        return {file.relative_to(path).as_posix(): file.read_bytes() for file in found}
    if zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    with tarfile.open(path) as archive:
        return {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}


def scan(files, course, seeds=()):
    secrets = _all_secrets(course) | {("seed", str(seed)) for seed in seeds}
    leaks = []
    for path, content in files.items():
        if _SECRET_FILE.search(path) and "/authoring/template/" not in path:
            leaks.append(Leak(path, "secret file", ""))
        text = _squeezed(_readable(path, _without_supplied(path, content, files, course)))
        leaks += [Leak(path, kind, secret) for kind, secret in secrets if secret in text]
    return leaks


@cache
def _all_secrets(course):
    return {secret for assignment in course.assignments for secret in _secrets(assignment)}


def _secrets(assignment):
    lesson = read_lesson(assignment)
    given = _squeezed("\n".join(cell.released for cell in lesson if cell.role == "code-answer"))
    visible = _squeezed((assignment.source / "test_visible.py").read_text("utf-8"))
    for cell in lesson:
        if cell.role == "code-answer":
            yield from _fragments("solution", _REGION.findall(cell.solved), given)
        elif cell.role == "written-answer":
            sentences = re.split(r"(?<=[.?!])\s+", cell.solved.partition("** ")[2])
            yield from _fragments("model answer", ["\n".join(" ".join(s.split()) for s in sentences)], "")
    for kind in ("wrong", "right"):
        yield from _fragments(f"known {kind}", [each.source for each in known_answers(assignment, f"{kind}.py")], given)
    if (hidden := assignment.source / "test_hidden.py").exists():
        source = hidden.read_text("utf-8")
        functions = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
        yield from _fragments("hidden check", [ast.get_source_segment(source, node) for node in functions], visible)


def _fragments(kind, sources, public):
    """What the assignment's own stubs or visible checks share with a secret was never secret."""
    for source in sources:
        lines = [
            _squeezed(line) for line in source.split("\n") if not re.match(r"\s*($|import |from \S+ import )", line)
        ]
        for start in range(len(lines)):
            whole = "".join(lines) if kind == "solution" and start == 0 else ""
            fragment = next((text for text in accumulate(lines[start:]) if _is_telling(kind, text)), whole)
            if fragment not in public:
                yield kind, fragment


def _is_telling(kind, text):
    """Any program may hold `return layers` or a loop's head, so such lines are sought with the lines after them."""
    computes = kind == "solution" and re.search(r"[@*/+<>]|\((?!\))|[\w)\]]-", text)
    return len(text) >= (9 if computes else 24) and not text.endswith(":")


def _squeezed(text):
    return re.sub(r"\s+", "", text)


def _readable(path, content):
    """A notebook's text lies in JSON strings, and a page's between tags."""
    if path.endswith(".html"):
        return html.unescape(re.sub(r"<[^>]*>", "", content.decode()))
    with suppress(ValueError):
        return "".join(_strings(json.loads(content)))
    return content.decode(errors="replace")


def _strings(value):
    if isinstance(value, (dict, list)):
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(item)
    else:
        yield str(value)


def _without_supplied(path, content, files, course):
    """Takes out of toolbox/lessonNN.py the answers to NN that a later assignment among these files needs."""
    if not (supplied := re.fullmatch(r"(.*)assignments/toolbox/lesson(\d+)\.py", path)):
        return content
    earlier = course.assignment(supplied[2])
    later = course.assignments[course.assignments.index(earlier) + 1 :]
    wanted = set()
    for each in later:
        if f"{supplied[1]}assignments/{each.name}/manifest.json" in files:
            users = [each.source / name for name in ("lesson.py", "test_visible.py", "test_hidden.py")]
            texts = [user.read_bytes() for user in users if user.exists()]
            texts += [files[supplied[1] + name] for name in each.manifest.files if name.endswith(".py")]
            for node in (node for text in texts for node in ast.walk(ast.parse(text))):
                if isinstance(node, ast.ImportFrom) and node.module == f"toolbox.lesson{supplied[2]}":
                    wanted |= {alias.name for alias in node.names}
    solved = [cell.solved for cell in read_lesson(earlier) if cell.role in ("setup", "code-answer")]
    own = {ast.dump(node) for node in ast.parse("\n".join(solved)).body}
    source = content.decode()
    rest = list(ast.parse(source).body)
    while needed := [node for node in rest if _name(node) in wanted and ast.dump(node) in own]:
        for node in needed:
            rest.remove(node)
            source = source.replace(ast.get_source_segment(content.decode(), node), "")
            wanted |= {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
    return source.encode()


def _name(node):
    return getattr(node.targets[0], "id", None) if isinstance(node, ast.Assign) else getattr(node, "name", None)
