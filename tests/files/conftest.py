import sys

import pytest

# Each pass shows, since it adds the target's code. It has no answer for "odd".
ENGINE = """
import sys
for line in sys.stdin:
    print("" if "odd" in line else f"{sys.argv[1].title()} {line.strip()}")
"""


@pytest.fixture
def engine(write, own_cache):
    return f"command:{sys.executable} {write('mt.py', ENGINE)} {{target}}"


@pytest.fixture
def translate(preedit, engine):
    return lambda *rest, target="de": preedit(
        "translate", "--raw", "--target", target, "--engine", engine, *rest
    )
