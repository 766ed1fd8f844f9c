#!/usr/bin/env bash
# Gradescope copies this to /autograder and runs it, as root, for each submission.
set -euo pipefail
root=$(cd "$(dirname "$0")" && pwd)
[ -d "$root/source" ] || root=$(dirname "$root")
export OPENBLAS_NUM_THREADS=1 PYTHONUTF8=1
exec "$root/venv/bin/python" -P -m autograder.editions.gradescope_run "$root"
