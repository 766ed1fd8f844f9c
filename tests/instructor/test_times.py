"""Whose work it is, when it came, and the grade that follows."""

import csv
import io

import pytest

from autograder.intake.handin import Student
from autograder.reports.review import _handle, review_app

RIGHT = "import numpy as np\ndef smooth(x, width):\n    return np.convolve(x, np.ones(width) / width, 'valid')\n"
SETTINGS = """title: Tiny
timezone: Europe/Berlin
late: {percent_per_day: 10}
assignments: [{name: 01-smooth, due: 2030-10-10, dropped: [why-shorter]}]
"""
WORKSHEET = """Identifier,Full name,Email address,Status,Group,Grade,Maximum grade,Last modified (submission)
Participant 11,Ada Lovelace,ada@uni.example,Submitted,{},,10.00,"Thursday, 10 October 2030, 11:59 PM"
Participant 12,Bob Ray,bob@uni.example,Submitted,{},,10.00,"Friday, 11 October 2030, 12:01 AM"
Participant 13,Cy Wu,cy@uni.example,No submission,{},,10.00,-
"""


@pytest.fixture
def run(tiny, autograder):
    root = tiny.course.root
    (root / "course.yml").write_text(SETTINGS)

    def command(*args, files={}, status=0):  # noqa: B006
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        done = autograder(*args, cwd=root)
        assert done.returncode == status, done.stderr
        return done

    return command


def exported(run, *columns):
    rows = csv.DictReader(io.StringIO(run("export", "01").stdout))
    return {row["student"]: tuple(row[column] for column in columns) for row in rows}


def filled(run, tiny):
    run("export", "01", "--into", "sheet.csv")
    return [row["Grade"] for row in csv.DictReader((tiny.course.root / "sheet-filled.csv").read_text().splitlines())]


def test_blackboard_receipts_tell_the_title_from_the_username(run):
    files = {}
    for user, name, day in (("s_ada@uni.example", "Ada Lovelace", 10), ("s_bob", "Bob Ünal", 12)):
        stem = f"in/HW_1_{user}_tentative_2030-10-{day}-10-22-00"
        files |= {f"{stem}.txt": f"Nom : {name} ({user})\r\nDevoir : HW_1\r\n", f"{stem}_hw.py": RIGHT}
    run("grade", "01", "in", files=files)
    assert exported(run, "name", "score") == {"s_ada@uni.example": ("Ada Lovelace", "3"), "s_bob": ("Bob Ünal", "2.4")}


def test_nbgrader_times_are_utc(run):
    files = {}
    for student, time in (("ada", "21:59:30.123456 UTC"), ("bob", "22:00:30.123456")):
        folder = f"submitted/{student}/01-smooth"
        files |= {f"{folder}/hw.py": RIGHT, f"{folder}/timestamp.txt": f"2030-10-10 {time}"}
    run("grade", "01", "submitted", files=files)
    assert exported(run, "score", "late_penalty") == {"ada": ("3", ""), "bob": ("2.7", "0.3")}


def test_moodle_times_come_from_the_worksheet_and_are_never_passed_over(run, tiny):
    files = {f"in/{who}_assignsubmission_file/hw.py": RIGHT for who in ("Ada Lovelace_11", "Bob Ray_12")}
    run("grade", "01", "in", files=files | {"sheet.csv": WORKSHEET.format("", "", "")})
    assert "Bob Ray (12) handed in on 2030-10-11 00:01" in run("export", "01", "--into", "sheet.csv", status=2).stderr
    run("grade", "01", "--roster", "sheet.csv")
    assert filled(run, tiny) == ["10", "9", ""]


def test_a_moodle_groups_number_is_not_a_participants(run, tiny):
    sheet = WORKSHEET.format("Team_A", "Team_A", "Team B")
    run("grade", "01", "in", files={"in/Team A_13_assignsubmission_file/hw.py": RIGHT, "sheet.csv": sheet})
    assert filled(run, tiny) == ["", "", ""]
    (tiny.course.root / "gradebook.sqlite").unlink()
    run("grade", "01", "in", "--roster", "sheet.csv")
    assert filled(run, tiny) == ["10", "9", ""]


def test_an_excuse_holds_when_the_student_hands_in_after_all(run, tiny):
    roster = "Student,ID,SIS Login ID,01-smooth (5)\nPoints Possible,,,10\nAda L,1,ada,\nBob R,2,bob,\n"
    run("grade", "01", "in", "--roster", "sheet.csv", files={"in/ada.py": RIGHT, "sheet.csv": roster})
    root = tiny.course.root
    client = review_app(tiny, root / "gradebook.sqlite", "token").test_client()
    form = {"item": "", "action": "excuse", "reason": "ill"}
    page = f"http://127.0.0.1/token/student/{_handle(Student('2'))}"
    assert client.post(page, data=form, headers={"Origin": "http://127.0.0.1"}).status_code == 303
    assert exported(run, "status", "score")["2"] == ("excused", "")
    run("grade", "01", "in", files={"in/bob.py": RIGHT})
    assert exported(run, "status", "score") == {"ada": ("graded", "3"), "bob": ("excused", "")}
    run("export", "01", "--into", "sheet.csv")
    assert (root / "sheet-filled.csv").read_text().endswith("Ada L,1,ada,10\nBob R,2,bob,EX\n")
