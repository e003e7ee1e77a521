"""Prints Events.kt amid renamed copies of itself that lack its bug: enlarge.py LINES."""

import re
import sys
from pathlib import Path

TRIGGER = "if (delay != null) watcher else fallback"


def main(lines: int) -> None:
    text = (Path(__file__).parent / "inputs/Events.kt").read_text()
    start = text.index("/**")
    header, body = text[:start], text[start:]
    names = re.findall(r"^(?:\w+ )*(?:class|interface|typealias|fun) (?:Long\.)?(\w+)", body, re.MULTILINE)
    declared = re.compile(rf"\b({'|'.join(names)})\b")
    count = -(-lines // body.count("\n"))
    print(header, end="")
    for index in range(count):
        copy = body if index == count * 2 // 3 else body.replace(TRIGGER, "fallback")
        copy = declared.sub(rf"\g<1>{index}", copy)
        # Each copy calls the one before it, so none is simply unused.
        print(copy.replace("    val now =", f"    main{max(index - 1, 0)}()\n    val now ="))


if __name__ == "__main__":
    main(int(sys.argv[1]))
