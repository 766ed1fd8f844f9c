import json

import pytest

from autograder.authoring.scaffold import scaffold
from autograder.course import load_course


@pytest.fixture
def two(tiny):
    """The tiny course with a second assignment, 02-again."""
    return scaffold(load_course(tiny.course.root), "02-again").course


@pytest.fixture
def workspace(tiny, autograder, tmp_path):
    """The tiny assignment in a learner's workspace."""
    done = autograder("init", tmp_path / "my course", cwd=tiny.course.root)
    assert done.returncode == 0, done.stderr
    return load_course(tmp_path / "my course").assignments[0]


@pytest.fixture
def save(tiny):
    """Saves the tiny notebook: solved, but for the given answers, and with further code cells at its end."""
    from autograder.authoring.synthetic import solved_notebook

    def write(path, answers={}, *cells):  # noqa: B006
        content = solved_notebook(tiny, answers)
        content["cells"] += [{"cell_type": "code", "source": cell, "metadata": {}, "outputs": []} for cell in cells]
        path.write_bytes(json.dumps(content, ensure_ascii=False).encode())
        return path

    return write
