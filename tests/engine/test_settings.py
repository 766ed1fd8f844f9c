import pytest

from autograder.course import load_course
from autograder.errors import UserError


@pytest.mark.parametrize("name", ["03", "3", "backprop", "03-backprop", "Backprop", "assignments/03-backprop/"])
def test_an_assignment_by_number_name_or_both(course, name):
    assert course.assignment(name).name == "03-backprop"


def test_an_unknown_assignment_lists_the_known(course):
    with pytest.raises(UserError, match="Choose from: 01-forward-pass, 02"):
        course.assignment("33")


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("limits: {memory_mb: lots}", "limits.memory_mb"),
        ("limits: {check_seconds: -1}", "limits.check_seconds"),
        ("limits: {memroy_mb: 1}", "memroy_mb"),
        ("title: Again", "`title` is given twice"),
        ("limits: [", "line 4"),
    ],
)
def test_a_mistake_in_course_yml_names_the_file_and_key(tmp_path, text, says):
    (tmp_path / "course.yml").write_text(f"title: T\nassignments: []\n{text}\n")
    with pytest.raises(UserError, match=rf"(?s)course\.yml.*{says}"):
        load_course(tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("points: 2", "points: two", r"exercises\[0\].criteria\[0\].points"),
        ("id: edges", "id: values", "`criteria` holds values more than once"),
        ("hints:", "hint:", "unknown field `hint`"),
    ],
)
def test_a_mistake_in_a_rubric_names_the_file_and_key(tiny, autograder, old, new, says):
    path = tiny.source / "rubric.yml"
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(UserError, match=rf"rubric\.yml.*{says}"):
        load_course(tiny.course.root).assignment("01").rubric  # noqa: B018
