#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail
umask 022
export PYTHONUTF8=1
root=$(cd "$(dirname "$0")/.." && pwd)

# Only the system's own Python will do, because submissions may run as a user who cannot read root's folders.
find_python() {
  for python in /usr/bin/python3 /usr/bin/python3.1[1-9]; do
    if "$python" -c 'import sys, ensurepip, ctypes; ctypes.CDLL("libseccomp.so.2"); sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      return 0
    fi
  done
  return 1
}

if ! find_python; then
  packages=(python3.11 python3.11-venv)  # Ubuntu 22.04 has these beside its Python 3.10.
  if /usr/bin/python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    packages=(python3-venv)
  fi
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes libseccomp2 "${packages[@]}"
  find_python || { echo "Python 3.11 could not be installed. Choose Ubuntu 22.04 or newer as the base image." >&2; exit 1; }
fi

"$python" -m venv "$root/venv"
"$root/venv/bin/python" -m pip install --quiet "$root/source/course"
"$root/venv/bin/python" -P -m autograder.editions.gradescope_run "$root" --self-test
