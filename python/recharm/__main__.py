"""The program ``recharm``, which here also reads and writes ROOT and Parquet files."""

import sys

from . import _core


def main() -> int:
    return _core.run_program(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
