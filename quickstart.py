"""Sets up .venv if need be, then runs the demo or the tests. Needs only Python 3.11+."""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
COMMANDS = {"demo": ["-m", "preedit", "demo"], "test": ["-m", "pytest"]}


def prepare(folder: Path) -> Path:
    """The Python of an environment that has this checkout and its dependencies installed."""
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = folder / "installed-setup.cfg"
    wanted = f"# {ROOT}\n".encode() + (ROOT / "setup.cfg").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != wanted:
        print(f"Installing preedit and its dependencies into {folder} ...", file=sys.stderr)
        venv.create(folder, with_pip=True, symlinks=os.name != "nt")
        subprocess.run([python, "-m", "pip", "install", "-q", "-e", f"{ROOT}[test]"], check=True)
        stamp.write_bytes(wanted)
    return python


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("--venv", type=Path, default=ROOT / ".venv", help="default: .venv")
    arguments, passed_on = parser.parse_known_args()
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("preedit needs Python 3.11 or later")
    try:
        python = prepare(arguments.venv.resolve())
    except subprocess.CalledProcessError:
        sys.exit("The installation failed; the messages above say why. Run this again to retry.")
    return subprocess.call([python, *COMMANDS[arguments.command], *passed_on], cwd=ROOT)


if __name__ == "__main__":
    sys.exit(main())
