import csv
import io
import json
import re
import zipfile

import pytest
from click.testing import CliRunner

from autograder.authoring.notebooks import notebook_bytes
from autograder.authoring.synthetic import solved_notebook
from autograder.cli import commands
from autograder.course import load_course
from autograder.reports.review import review_app

SUMMED = "def smooth(x, width):\n    return np.convolve(x, np.ones(width), 'valid')"


class Desk:
    """An instructor's folder with the tiny course in it."""

    def __init__(self, assignment):
        self.name, self.root = assignment.name, assignment.course.root
        self.book = self.root / "gradebook.sqlite"
        self.right, self.wrong = self.work(), self.work(SUMMED)

    @property
    def assignment(self):
        return load_course(self.root).assignment(self.name)

    def work(self, code=None, answer=None):
        """A right notebook with a blank written answer, unless told otherwise."""
        answers = {"why-shorter": answer} | ({"smooth": code} if code else {})
        return notebook_bytes(solved_notebook(self.assignment, answers))

    def configure(self, top="", entry=""):
        self.write("course.yml", f"title: Tiny\n{top}\nassignments:\n  - name: {self.name}\n    {entry}\n")

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def folder(self, files, name="in"):
        for path, content in files.items():
            self.write(f"{name}/{path}", content)
        return self.root / name

    def zipped(self, files):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, content in files.items():
                archive.writestr(path, content)
        return buffer.getvalue()

    def zip(self, files, name="download.zip"):
        return self.write(name, self.zipped(files))

    def run(self, *args):
        return CliRunner().invoke(commands, ["--course", str(self.root), *map(str, args)], catch_exceptions=False)

    def grade(self, *args):
        """The results by student, and what went to standard error."""
        done = self.run("grade", "01", *args, "--jobs", 1, "--json")
        return {r["student"]: r for r in map(json.loads, done.stdout.splitlines())}, done.stderr

    def export(self, *args):
        return {row["student"]: row for row in csv.DictReader(io.StringIO(self.run("export", *args).stdout))}

    def client(self):
        return review_app(self.assignment, self.book, "token").test_client()

    def mark_all(self, comment=""):
        """Gives full marks to every answer that awaits a person, and returns how many did."""
        client, base, count = self.client(), "/token/question/why-shorter/", 0
        while (who := client.get(base).location) != "/token/":
            answer = re.search(r'name="answer" value="([^"]*)"', client.get(base + who).text)[1]
            form = {"answer": answer, "met": "count", "judged": "yes", "comment": comment}
            assert client.post(base + who, data=form).text == "Saved"
            count += 1
            assert count < 100
        return count


@pytest.fixture
def desk(tiny):
    return Desk(tiny)
