#!/bin/sh
# On macOS, double-click this to open the studio.
cd "$(dirname "$0")" || exit 1
# The python3 that comes with macOS is too old, and may be found first.
for python in python3 python3.14 python3.13 python3.12 python3.11; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" run.py
    fi
done
echo "Punchboard needs Python 3.11 or later. Get it from python.org, then try again."
exit 1
