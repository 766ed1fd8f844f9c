from click.testing import CliRunner

from autograder.cli import commands


def invoke(assignment, *args, **options):
    """Runs a command in this process, which is quicker."""
    arguments = ["--course", assignment.course.root, *args]
    return CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False, **options)
