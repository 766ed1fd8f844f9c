"""Runs the same jobs on a Dask cluster, which hands a dead worker's jobs to another."""

from collections.abc import Generator, Iterator

from autograder.course import Assignment
from autograder.errors import UserError
from autograder.grading.jobs import Job, Terms, fault
from autograder.grading.workers import outcomes
from autograder.intake.archive import read_files
from autograder.storage.records import Graded

_WAIT_SECONDS = 30


def run_on_cluster(
    assignment: Assignment, terms: Terms, jobs: Iterator[Job], address: str
) -> Generator[Graded, None, None]:
    try:
        from distributed import Client
    except ImportError:
        raise UserError("--scheduler needs Dask: pip install 'layer-by-layer[cluster]'") from None
    try:
        client = Client(address, timeout=_WAIT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise UserError(f"No Dask scheduler answers at {address} ({error}).") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_WAIT_SECONDS)
        except TimeoutError:
            raise UserError(f"The scheduler at {address} has no workers.") from None
        window = 4 * len(client.nthreads())
        # The files travel with the job, so the workers need no copy of the download.
        read = (Job(job.student, read_files(job.work)) if isinstance(job.work, tuple) else job for job in jobs)
        for job, outcome in outcomes(client.get_executor(pure=False), terms, read, window):
            if client.status != "running":
                raise UserError(f"The scheduler at {address} is gone. What was graded is saved: run the command again.")
            yield outcome if isinstance(outcome, Graded) else fault(assignment, job, type(outcome).__name__)
