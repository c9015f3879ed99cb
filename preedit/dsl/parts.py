"""The branches and guards of a rule's logic, so that a test can leave out one at a time."""

from dataclasses import dataclass, field

from preedit.dsl.yamlfile import Node


@dataclass(frozen=True)
class Part:
    kind: str  # guard, branch or case
    text: str
    start: tuple[int, int, int | None]  # its node's line and column, and its offset in that
    node: Node = field(compare=False)

    @classmethod
    def at(cls, kind: str, text: str, node: Node, offset: int | None = None) -> "Part":
        return cls(kind, text, (node.line, node.column, offset), node)

    @property
    def line(self) -> int:
        return self.node.position(self.start[2])[0] + 1


@dataclass
class Parts:
    """Notes each part as a rule is built."""

    left_out: Part | None = None
    seen: dict[Part, None] = field(default_factory=dict)

    def keep(self, part: Part) -> bool:
        self.seen[part] = None
        return part != self.left_out
