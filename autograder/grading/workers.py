"""Runs jobs on this machine's cores."""

import gc
import itertools
import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait

from autograder.course import Assignment
from autograder.errors import UserError
from autograder.grading.jobs import Job, Terms, close_graders, fault, run_job
from autograder.storage.records import Graded


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def outcomes(
    executor: Executor, terms: Terms, jobs: Iterator[Job], window: int
) -> Iterator[tuple[Job, Graded | BaseException]]:
    """In the order in which they end. Only a few jobs are under way at a time, so memory stays flat."""
    running: dict[Future[Graded], Job] = {}
    broken = False
    while True:
        for job in itertools.islice(jobs, 0 if broken else max(0, window - len(running))):
            try:
                running[executor.submit(run_job, terms, job)] = job
            except BrokenExecutor as error:
                broken = True
                yield job, error
                break
        if not running:
            return
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            if isinstance(failure := future.exception(), UserError):
                raise failure
            yield running.pop(future), failure or future.result()


def run_here(assignment: Assignment, terms: Terms, jobs: Iterator[Job], workers: int) -> Generator[Graded, None, None]:
    if workers == 1:
        try:
            yield from (run_job(terms, job) for job in jobs)
        finally:
            close_graders()
        return
    while first := next(jobs, None):
        lost = []
        for job, outcome in _in_pool(terms, itertools.chain([first], jobs), workers):
            if isinstance(outcome, Graded):
                yield outcome
            else:
                lost.append(job)
        # One dead worker fails all that were under way. Each gets a pool to itself, so only a culprit fails again.
        for job in lost:
            for _, outcome in _in_pool(terms, iter([job]), 1):
                yield outcome if isinstance(outcome, Graded) else fault(assignment, job, "its process was killed")


def _in_pool(terms: Terms, jobs: Iterator[Job], workers: int) -> Iterator[tuple[Job, Graded | BaseException]]:
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield from outcomes(pool, terms, jobs, 3 * workers)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    gc.set_threshold(20_000)  # grading makes many small objects and few cycles
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which saves first
    threading.Thread(target=end_with_parent, daemon=True).start()
