"""Makes a large input: a case's own, amid renamed copies of itself that lack its bug."""

import re
from dataclasses import dataclass

TOP_LEVEL = re.compile(r"^(?:\w+ )*(?:class|interface|typealias|fun) (?:Long\.)?(\w+)", re.MULTILINE)


@dataclass
class Recipe:
    trigger: str
    harmless: str
    """Stands for the trigger in all copies but one."""
    call: str
    """Calls the `main` of the copy with the number `{}`."""


def enlarge(text: str, lines: int, recipe: Recipe) -> str:
    start = text.index("\n", text.rindex("\nimport ") + 1) + 1
    # Java allows one public class in a file.
    header, body = text[:start], text[start:].replace("\npublic ", "\n")
    if recipe.trigger not in body:
        raise ValueError(f"the input lacks `{recipe.trigger}`")
    declared = re.compile(rf"\b({'|'.join(TOP_LEVEL.findall(body))})\b")
    count = max(1, round(lines / body.count("\n")))
    copies = []
    for index in range(count):
        copy = body if index == count * 2 // 3 else body.replace(recipe.trigger, recipe.harmless)
        # Each copy calls the one before it, so none is simply unused.
        call = recipe.call.format(max(index - 1, 0))
        copy = declared.sub(rf"\g<1>{index}", copy)
        copies.append(re.sub(r"^( *).* main\d*\(.*\{$", rf"\g<0>\n\1    {call}", copy, flags=re.MULTILINE))
    return header + "".join(copies)
