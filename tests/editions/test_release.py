import json
import shutil

import pytest
from in_process import invoke
from leaks import files_in, scan

from autograder.authoring.build import build
from autograder.course import load_course
from autograder.editions.students import student_edition
from autograder.errors import UserError
from autograder.judging.known import known_answers
from autograder.lesson import read_lesson


@pytest.fixture
def supplied(two):
    """The course in which 02-again is supplied with the answer to 01-smooth, and asks for `doubled`."""
    folder = two.assignments[1].source
    for path in folder.iterdir():
        path.write_text(path.read_text().replace("smooth", "doubled"))
    for name in ("right.py", "wrong.py"):
        (folder / name).unlink()
    lesson = (folder / "lesson.py").read_text()
    lesson = lesson.replace('("02-again")\n', '("02-again")\nfrom toolbox.lesson01 import smooth\n')
    lesson = lesson.replace('np.convolve(x, np.ones(width) / width, "valid")', "2 * np.asarray(smooth(x, width))")
    (folder / "lesson.py").write_text(lesson)
    build(course := load_course(two.root), list(course.assignments))
    return course


def test_the_whole_student_edition_holds_no_secret(course):
    assert scan(student_edition(course.assignments), course) == []


def test_no_assignment_alone_holds_a_secret(course):
    for assignment in course.assignments:
        files = student_edition([assignment])
        assert scan({name: files[name] for name in files if name.startswith("assignments/")}, course) == []


def test_the_scan_finds_each_kind_of_planted_leak(course):
    assignment = course.assignment("03")
    lesson = read_lesson(assignment)
    answer = max((cell.solved for cell in lesson if cell.role == "code-answer"), key=len)
    planted = {
        "solution": max(answer.partition("### BEGIN SOLUTION")[2].split("\n"), key=len),
        "model answer": next(cell.solved for cell in lesson if cell.role == "written-answer"),
        "known wrong": known_answers(assignment, "wrong.py")[0].source,
        "known right": known_answers(assignment, "right.py")[0].source,
        "hidden check": (assignment.source / "test_hidden.py").read_text("utf-8"),
        "seed": "seed = 918273645546372819",
    }
    for kind, text in planted.items():
        forms = {"a.py": text, "b.ipynb": json.dumps({"source": text.splitlines(keepends=True)})}
        leaks = scan({name: form.encode() for name, form in forms.items()}, course, [918273645546372819])
        assert {leak.file for leak in leaks if leak.kind == kind} == set(forms), kind
    assert scan({"assignments/03-backprop/wrong.py": b""}, course)[0].kind == "secret file"


def test_supplied_answers_go_only_with_the_assignment_that_needs_them(supplied):
    first, second = (student_edition([assignment]) for assignment in supplied.assignments)
    module = "assignments/toolbox/lesson01.py"
    assert module not in first and b"np.convolve" in second[module]
    assert scan(first, supplied) == scan(second, supplied) == []
    for leaky in (
        first | {module: second[module]},
        second | {"assignments/toolbox/other.py": second[module]},
        second | {module: second[module] + second[module].replace(b"def smooth", b"def unneeded")},
    ):
        assert "solution" in {leak.kind for leak in scan(leaky, supplied)}


def test_a_release_is_an_allow_list_and_follows_the_choice(supplied, save, tmp_path):
    first, out = supplied.assignments[0], tmp_path / "out"
    save(first.notebook)
    (first.folder / "notes.txt").write_text("mine")
    (out / ".git").mkdir(parents=True)
    done = invoke(first, "release", out)
    assert "lesson01.py holds answers to 01-smooth. Hand out 02 only after" in done.stdout
    assert scan(files_in(out), supplied) == [] and not list(out.rglob("notes.txt"))

    (out / "syllabus.md").write_text("ours")
    save(out / "assignments/01-smooth/01-smooth.ipynb")
    assert "Removed 02-again" in invoke(first, "release", out, "01").stdout
    assert [path.name for path in (out / "assignments").iterdir()] == ["01-smooth"]
    assert (out / "syllabus.md").exists()
    assert {leak.file.partition("/")[0] for leak in scan(files_in(out), supplied)} == {".autograder"}
    assert (out / ".autograder/.gitignore").read_text() == "*\n"


def test_release_refuses_what_could_leak_or_be_stale(tiny, tmp_path):
    def refuses(cause, *args):
        with pytest.raises(UserError, match=cause):
            invoke(tiny, "release", *args)

    refuses("is not empty", tiny.course.root)
    invoke(tiny, "release", tmp_path / "out")
    refuses("another use", tmp_path / "out", "--for", "gradescope")
    (tiny.source / "lesson.py").write_text((tiny.source / "lesson.py").read_text().replace("calms", "quietens"))
    refuses("autograder build", tmp_path / "out")
    shutil.rmtree(tiny.source)
    refuses("full repository", tmp_path / "out")
