"""From each LMS's download to its filled-in file. Every student is made up."""

import pytest

from autograder.errors import UserError

MOODLE = (
    "\ufeffIdentifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,Feedback comments\n"
    "Participant 11,Alex Kim,a1@example.edu,Submitted,{},10.00,Yes,\n"
    'Participant 12,Alex Kim,a2@example.edu,Submitted,{},10.00,Yes,"one,\n""two"""\n'
    "Participant 13,李雷,li@example.edu,Submitted,,10.00,Yes,\n"
    "Participant 14,Mo Away,mo@example.edu,No submission,,10.00,Yes,\n"
)
CANVAS = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (5),Moving averages (77),Final Score\r\n"
    ",,,,,,Manual Posting,\r\n    Points Possible,,,,,5.00,10.00,(read only)\r\n"
    '"Kim, Alex",11,s1,a1,A,3,{},1\r\n"Kim, Alex",12,s2,a2,A,,{},2\r\n'
    '李雷,13,s3,li,A,,,\r\n"Away, Mo",14,s4,mo,A,EX,,\r\n'
)
# The first student is right, the second wrong, the third hands in a PDF and the fourth nothing.
WEEKS = {
    "Canvas": (["kimalex_11_901_3_hw.ipynb", "kimalex_LATE_12_902_hw-1.ipynb", "李雷_13_903_hw.pdf"], CANVAS, "utf-8"),
    "Moodle": (
        [
            "Alex Kim_11_assignsubmission_file_/hw.ipynb",
            "Alex Kim_12_assignsubmission_file/hw.ipynb",
            "李雷_13_assignsubmission_file_hw.pdf",
        ],
        MOODLE,
        "utf-8",
    ),
    "Blackboard": (
        [
            f"HW_1_{who}_attempt_2030-10-10-10-22-00_hw.{kind}"
            for who, kind in [("a_1", "ipynb"), ("a2", "ipynb"), ("li", "pdf")]
        ],
        '\ufeff"Last Name"\t"First Name"\t"Username"\t"HW1 [Total Pts: 10 Score] |660463"\n'
        '"Kim"\t"Alex"\t"a_1"\t"{}"\n"Kim"\t"Alex"\t"a2"\t"{}"\n"李"\t"雷"\t"li"\t""\n"Away"\t"Mo"\t"mo"\t""\n',
        "utf-16-le",
    ),
    "Brightspace": (
        [
            "11-500 - Alex Kim - Oct 10, 2030 1022 AM/hw.ipynb",
            "12-500 - Bo Kim - Oct 10, 2030 922 PM/hw.ipynb",
            "13-500 - 雷 李 - Oct 10, 2030 1022 AM/hw.pdf",
        ],
        "OrgDefinedId,Last Name,First Name,HW Points Grade <Numeric MaxPoints:10 Weight:5>,End-of-Line Indicator\n"
        "#71,Kim,Alex,{},#\n#72,Kim,Bo,{},#\n#73,李,雷,,#\n#74,Away,Mo,,#\n",
        "utf-8",
    ),
}


@pytest.mark.parametrize("lms", WEEKS)
def test_the_whole_week(desk, lms):
    names, sheet, encoding = WEEKS[lms]
    download = desk.zip(dict(zip(names, [desk.work(answer="Fewer $n-k+1$ fit."), desk.wrong, b"%PDF"], strict=True)))
    exported = desk.write("grades.csv", sheet.format("", "").encode(encoding))
    filled = desk.root / "grades-filled.csv"

    results, said = desk.grade(download, "--roster", exported)
    assert sorted(str(result["score"]) for result in results.values()) == ["0.0", "3.0", "None"]
    assert f"a {lms} download" in said and "Away" in said.partition("Handed in nothing")[2]

    desk.run("export", "--into", exported)
    assert filled.read_bytes() == sheet.format("", "0").encode(encoding)  # unmarked work gets no grade yet
    assert desk.mark_all("Well put.") == 1
    desk.run("export", "--into", exported)
    assert filled.read_bytes() == sheet.format("10", "0").encode(encoding)

    desk.run("feedback", "-o", desk.root / "pages")
    pages = [path.read_text("utf-8") for path in (desk.root / "pages").iterdir()]
    assert len(pages) == 3 and not any("convolve" in page or "hang over the end" in page for page in pages)
    for words in ("Well put.", "<math", "added up but not averaged", "This is not a zero"):
        assert sum(words in page for page in pages) == 1


def test_a_gradescope_group_shares_its_marks(desk):
    index = (
        "submission_1:\n  :submitters:\n  - :name: Ada\n    :sid: '1'\n    :email: ada@example.edu\n"
        "  - :name: Bo\n    :email: bo@example.edu\n  :created_at: 2030-10-10 10:22:00.000000000 -07:00\n"
        "  :history:\n  - :submitters:\n    - :name: Other\n"
    )
    files = {"export/submission_1/hw.ipynb": desk.work(answer="Yes."), "export/submission_metadata.yml": index}
    desk.grade(desk.zip(files))
    assert desk.mark_all() == 1
    assert {id: (row["name"], row["score"], row["submitted"]) for id, row in desk.export("01").items()} == {
        "ada@example.edu": ("Ada", "4", "2030-10-10 10:22:00-07:00"),
        "bo@example.edu": ("Bo", "4", "2030-10-10 10:22:00-07:00"),
    }


def test_a_translated_worksheet_with_decimal_commas(desk):
    sheet = (
        "ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Änderbar;Kommentar\n"
        "Teilnehmer/in11;Ada;a@example.edu;abgegeben;{};10,00;Ja;\n"
    )
    desk.grade(desk.zip({"Ada_11_assignsubmission_file_/hw.ipynb": desk.right}))
    desk.run("export", "--into", desk.write("w.csv", sheet.format("")))
    assert (desk.root / "w-filled.csv").read_text("utf-8") == sheet.format("7,5")


def test_namesakes_are_never_guessed(desk):
    desk.grade(desk.zip({"11-500 - Alex Kim - Oct 10, 2030 1022 AM/hw.ipynb": desk.right}))
    sheet = "OrgDefinedId,Last Name,First Name,HW Points Grade <MaxPoints:4>\n#71,Kim,Alex,{}\n#72,Kim,Alex,{}\n"
    export = ("export", "--into", desk.write("b.csv", sheet.format("", "")), "--missing-as-zero")
    assert "could be 71 or 72" in desk.run(*export).stderr
    assert (desk.root / "b-filled.csv").read_text() == sheet.format("", "")
    desk.run("match", "11", "72")
    desk.run(*export)
    assert (desk.root / "b-filled.csv").read_text() == sheet.format("0", "3")


def test_a_column_is_never_guessed(desk):
    desk.grade(desk.zip({"kimalex_11_901_hw.ipynb": desk.right}))
    path = desk.write("c.csv", CANVAS.format("", "").replace("Moving averages", "HW 1"))
    with pytest.raises(UserError, match="--column"):
        desk.run("export", "--into", path)
    desk.run("export", "--into", path, "--column", "hw 1")
    assert "a1,A,3,7.5,1" in (desk.root / "c-filled.csv").read_text("utf-8")


def test_lateness_and_extensions(desk):
    times = {"sharp": "10-26-23-59-40", "grace": "10-27-00-10-00", "day": "10-27-23-50-00", "week": "11-05-09-00-00"}
    desk.grade(desk.zip({f"HW_{who}_attempt_2030-{when}_hw.ipynb": desk.right for who, when in times.items()}))
    late = "late: {percent_per_day: 10, max_percent: 50, grace_minutes: 15}"
    desk.configure(f"timezone: Europe/Berlin\n{late}", "due: 2030-10-26")  # the clocks go back that night
    assert {id: row["score"] for id, row in desk.export("01").items()} == {
        "sharp": "3",
        "grace": "3",
        "day": "2.6",
        "week": "1",
    }
    desk.run("extend", "01", "week", "3 November 2030")
    desk.grade(desk.folder({"untimed.ipynb": desk.right}))
    rows = desk.export("01")
    assert rows["week"]["score"] == "2.2"
    assert rows["untimed"]["score"] == "3" and "no time" in rows["untimed"]["note"]


@pytest.mark.parametrize(
    ("top", "entry", "cause"),
    [
        ("", "due: 2030-10-26", "needs a time zone"),
        ("timezone: UTC", "due: 01/02/2030", "more than one day"),
        ("timezone: UTC", "due: 2030-10-26 10:00 CST", "abbreviated"),
        ("timezone: Mars/Base", "", "`timezone`"),
        ("", "weight: -1", "weight"),
        ("", "dropped: [smoth]", "Choose from: smooth"),
    ],
)
def test_mistakes_in_course_yml(desk, top, entry, cause):
    desk.configure(top, entry)
    with pytest.raises(UserError, match=f"course.yml.*{cause}"):
        desk.grade(desk.folder({"ada.ipynb": desk.right}))


def test_weighted_totals(desk):
    desk.run("new", "02-again")
    desk.write("course.yml", "title: T\nassignments:\n- {name: 01-smooth, weight: 3}\n- {name: 02-again}\n")
    desk.grade(desk.folder({"ada.ipynb": desk.right, "bo.ipynb": desk.right}))
    desk.run("grade", "02", desk.write("ada.ipynb", desk.wrong.replace(b"01-smooth", b"02-again")))
    assert {id: row["total_percent"] for id, row in desk.export().items()} == {"ada": "56.25", "bo": ""}
    assert desk.export("--missing-as-zero")["bo"]["total_percent"] == "56.25"


def test_totals_follow_a_student_across_moodles_numbers(desk):
    desk.run("new", "02-again")
    roster = desk.write("w.csv", MOODLE.format("", ""))
    desk.grade(desk.zip({"李雷_13_assignsubmission_file_hw.ipynb": desk.right}), "--roster", roster)
    second = {"李雷_57_assignsubmission_file_hw.ipynb": desk.wrong.replace(b"01-smooth", b"02-again")}
    desk.run("grade", "02", desk.zip(second, "second.zip"))
    totals = {id.partition("@")[0]: row["total_percent"] for id, row in desk.export("--missing-as-zero").items()}
    assert totals == {"li": "37.5", "a1": "0", "a2": "0", "mo": "0"}


def test_text_stays_text(desk):
    answer = r"<script>a</script> ![x](http://example.invalid/x) $\text{<img src=x onerror=a>}\href{javascript:a}{b}$"
    download = desk.zip({"=cmd();@x<script>\x1b[2J.ipynb": desk.work(answer=answer), "bo.ipynb": desk.right})
    assert "\x1b" not in desk.run("grade", "01", download, "--jobs", 1).output
    assert r"'=cmd();'@x<script>\x1b[2J" in desk.export("01")
    desk.run("feedback", "-o", desk.root / "pages")
    pages = "".join(path.read_text("utf-8") for path in (desk.root / "pages").iterdir())
    assert "&lt;script&gt;a" in pages and not any(bad in pages for bad in ("<script", "<img", "href="))


def test_demo(desk, autograder):
    done = autograder("demo", cwd=desk.root)
    assert done.returncode == 0 and "synthetic-12" in done.stdout
    assert len(list(desk.root.glob("demo/feedback/*.html"))) == 12
    (desk.root / "solutions").rename(desk.root / "away")
    assert "instructor's copy" in autograder("demo", cwd=desk.root).stderr


def test_feedback_draws_the_picture_of_a_failure(desk):
    drawer = "from matplotlib.figure import Figure\ndef line(y):\n    (f := Figure()).subplots().plot(y)\n    return f"
    desk.write("assignments/toolbox/sketch.py", drawer)
    with (desk.assignment.source / "test_visible.py").open("a") as checks:
        checks.write(
            "\nfrom autograder.checks import fail\nfrom toolbox.sketch import line\n"
            "@scores('smooth', 'edges')\ndef test_drawn(learner):\n    'is drawn'\n"
            "    fail('Look at it.', picture=(line, [1, 2]))\n"
        )
    desk.grade(desk.write("ada.ipynb", desk.right))
    desk.run("feedback", "-o", desk.root / "pages")
    assert 'src="data:image/png;base64,iVBOR' in (desk.root / "pages" / "ada.html").read_text("utf-8")
