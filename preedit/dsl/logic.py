"""Checks a rule's guards and actions, and puts its program together."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from lark import ParseTree, Token

from preedit.dsl import program as p
from preedit.dsl.parts import Part, Parts
from preedit.dsl.patterns import PatternBuilder, unquote
from preedit.dsl.scope import Declaration, Scope
from preedit.dsl.syntax import parse_logic
from preedit.dsl.wordlist import WordList
from preedit.dsl.yamlfile import Node
from preedit.markup.markers import MARKER_RUN

SWAPPED = "w"  # the capture that a swap's guards see
RECASINGS = ("lower", "upper", "capital", "uncapital", "unshouted")
RESPELLINGS = ("correction", "guess", "suggestion", "unstretched", "separated")
FITTING = "fitting"
_STRETCHES = {"before": 1, "after": 1, "subtree": 1, "between": 2}


class Case(NamedTuple):
    """Words to swap, and where. A rule's `swap` is one case."""

    node: Node
    words: WordList
    where: Node | None = None
    unless: Node | None = None


def build_rewrite(node: Node, guards: Node | None, outer: Scope, parts: Parts) -> list[p.Program]:
    scope, alternatives = _statements(node, "rewrite", outer, parts)
    shared = _shared_guards(guards, scope, parts)
    programs = []
    for alternative in alternatives:
        builder = _LogicBuilder(node, scope)
        match, *statements = alternative.children
        matched = match.children[0]
        pattern = builder.pattern(matched)
        common = shared(builder.captures)
        own = [builder.guard(s) for s in statements if s.data in ("where", "unless")]
        actions = [action for s in statements[len(own) :] for action in builder.actions(s)]
        kept = tuple(g for g in (*common, *own) if parts.keep(g.part))
        elements = matched.children if matched.data == "sequence" else [matched]
        # No example can change a setting, so none can show what a setting switches on.
        is_checked = len(alternatives) > 1 and not any(map(_compares_settings, own))
        if not is_checked or parts.keep(builder.part("branch", match)):
            texts = tuple(map(builder.text_of, elements))
            programs.append(p.Program(pattern, kept, tuple(actions), texts))
    return programs


def _compares_settings(guard: p.Guard) -> bool:
    match guard.condition:
        case p.Compare(int(), _, int()):
            return True
    return False


def build_cases(
    cases: Sequence[Case], guards: Node | None, outer: Scope, parts: Parts
) -> list[p.Program]:
    scope = Scope(outer.language, outer=[*outer.chain()], parts=parts)
    shared = _shared_guards(guards, scope, parts)([SWAPPED])
    programs = []
    for case in cases:
        conditions = {"where": case.where, "unless": case.unless}
        own = [
            _LogicBuilder(node, scope, [SWAPPED]).bare_guard(keyword)
            for keyword, node in conditions.items()
            if node
        ]
        kept = tuple(guard for guard in (*shared, *own) if parts.keep(guard.part))
        if len(cases) == 1 or parts.keep(Part.at("case", case.words.entries[0], case.node)):
            action = p.Action("replace", SWAPPED, (p.LookUp(case.words, SWAPPED),))
            pattern = p.Capture(SWAPPED, p.Words(case.words))
            programs.append(p.Program(pattern, kept, (action,), ("a word to swap",)))
    return programs


def _shared_guards(
    node: Node | None, outer: Scope, parts: Parts
) -> Callable[[Collection[str]], list[p.Guard]]:
    """What builds a rule's `guards` for an alternative with some captures."""
    if node is None:
        return lambda captures: []
    scope, statements = _statements(node, "guards", outer, parts)
    return lambda captures: [*map(_LogicBuilder(node, scope, captures).guard, statements)]


def _statements(node: Node, start: str, outer: Scope, parts: Parts) -> tuple[Scope, list[Any]]:
    """A scope with the definitions that open the logic, and all that follows them."""
    tree = parse_logic(node, start)
    scope = Scope(outer.language, outer=[*outer.chain()], parts=parts)
    scope.declarations = scope.declare(node, tree)
    check_declarations(scope)
    return scope, tree.children[len(scope.declarations) :]


def check_declarations(scope: Scope) -> None:
    """Raise on a mistake in any `define`, used or not."""
    for declared in scope.declarations.values():
        builder = _LogicBuilder(declared.node, scope)
        name: Any = declared.tree.children[0]
        if declared.tree.data == "named_pattern":
            builder.named_pattern(declared, name)
        else:
            builder.definition(declared, name)


class _LogicBuilder(PatternBuilder):
    def guard(self, tree: Any) -> p.Guard:
        return self._guard(str(tree.data), tree.children[0], self.part("guard", tree))

    def bare_guard(self, keyword: str) -> p.Guard:
        """From a node that holds only the condition."""
        tree = parse_logic(self.node, "condition")
        part = Part.at("guard", f"{keyword} {self.text_of(tree)}", self.node, 0)
        return self._guard(keyword, tree, part)

    def _guard(self, keyword: str, body: ParseTree, part: Part) -> p.Guard:
        is_unless = keyword == "unless"
        return p.Guard(self._negated(body) if is_unless else self._condition(body), is_unless, part)

    def _negated(self, tree: ParseTree) -> p.Not:
        # What is captured under a negation is never bound outside it.
        outside = set(self.captures)
        condition = self._condition(tree)
        self.captures = outside
        return p.Not(condition)

    def _condition(self, tree: ParseTree) -> p.Condition:
        parts: list[Any] = tree.children
        match tree.data:
            case "condition":
                return p.Or(self.branches(parts, self._condition))
            case "conjunction":
                return p.And(tuple(map(self._condition, parts)))
            case "negated":
                return self._negated(parts[0])
            case "related":
                return self._related(*parts)
            case "compare":
                return self._compare(*parts)
            case "call":
                return self._call(*parts[0].children)
            case "is_not":
                return p.Not(p.Test(self._stretch(parts[0]), "is", self.pattern(parts[1])))
        return p.Test(self._stretch(parts[0]), tree.data.rstrip("_"), self.pattern(parts[1]))

    def _stretch(self, term: Any) -> p.Stretch:
        name, *arguments = term.children
        if not arguments:
            return p.Stretch(self.known(name, "capture", {*self.captures, p.SENTENCE}))
        self._check_count(name, arguments, _STRETCHES[self.known(name, "stretch", _STRETCHES)])
        return p.Stretch(str(name), tuple(map(self._stretch, arguments)))

    def _check_count(self, name: Token, arguments: Any, wanted: int) -> None:
        if len(arguments) != wanted:
            raise self.error(name, f"'{name}' takes {wanted} in brackets, not {len(arguments)}.")

    def _related(self, term: ParseTree, arrow: Token, target: ParseTree) -> p.Related:
        subject, inside = self._stretch(term), arrow.strip("<->")
        labels = frozenset(inside.rstrip("*+").split("|")) - {"", "_"}
        for label in sorted(labels):
            self.known(arrow, "label", self.scope.language.labels, label)
        steps = inside[-1:] if inside.endswith(("*", "+")) else ""
        return p.Related(subject, labels, arrow[0] == "<", steps, self.pattern(target))

    def _compare(self, left: Any, operator: Token, right: Any) -> p.Order | p.Compare:
        if (len(left.children) > 1 and left.children[0] != "words") or left.children[
            0
        ] in self.captures:
            if operator not in ("<", ">") or isinstance(right, Token):
                raise self.error(operator, "compare word order with < or >, or count with words().")
            pair = self._stretch(left), self._stretch(right)
            return p.Order(*pair) if operator == "<" else p.Order(*reversed(pair))
        return p.Compare(self._number(left), str(operator), self._number(right))

    def _number(self, term: Any) -> p.Number:
        if isinstance(term, Token):
            return int(term)
        name, *arguments = term.children
        if arguments:
            self.known(name, "count", ["words"])
            self._check_count(name, arguments, 1)
            return self._stretch(arguments[0])
        scopes = reversed([*self.scope.chain()])
        numbers: dict[str, p.Number] = {p.NOISE: p.Noise()}
        numbers |= {key: value for scope in scopes for key, value in scope.settings.items()}
        return numbers[self.known(name, "capture or setting", numbers)]

    def _call(self, name: Token, *arguments: ParseTree) -> p.Call:
        named = {k: v for k, v in self.declarations().items() if v.tree.data == "named_condition"}
        if not arguments and name in self.captures:
            raise self.error(name, f"say what to test, such as: {name} is NOUN")
        definition = self.definition(named[self.known(name, "condition", named)], name)
        self._check_count(name, arguments, len(definition.parameters))
        return p.Call(definition, tuple(map(self._stretch, arguments)))

    def definition(self, declared: Declaration, at: Token) -> p.Definition:
        if declared.built is None:
            if declared.is_being_built:
                raise self.error(at, f"'{at}' is defined in terms of itself.")
            parts: list[Any] = declared.tree.children
            parameters = tuple(map(str, parts[1:-1]))
            builder = _LogicBuilder(declared.node, declared.scope, parameters)
            declared.is_being_built = True
            try:
                declared.built = p.Definition(parameters, builder._condition(parts[-1]))
            finally:
                declared.is_being_built = False
        return declared.built

    def actions(self, tree: Any) -> list[p.Action]:
        templates = [child for child in tree.children if not isinstance(child, Token)]
        template = tuple(self._piece(piece) for found in templates for piece in found.children)
        names = [self._captured(child) for child in tree.children if isinstance(child, Token)]
        return [p.Action(str(tree.data), name, template) for name in names]

    def _captured(self, token: Token) -> str:
        if token not in self.captures and not self.captures:
            raise self.error(token, f"unknown capture '{token}'. Name a test as {token}:... first.")
        return self.known(token, "capture", self.captures)

    def _piece(self, tree: ParseTree) -> p.Piece:
        parts: list[Any] = tree.children
        match tree.data:
            case "copy":
                return p.Copy(self._captured(parts[0]))
            case "look_up":
                table = self.word_list(parts[0])
                if not table.has_replacements:
                    raise self.error(parts[0], "a look-up needs `word: replacement` pairs.")
                return p.LookUp(table, self._captured(parts[1]))
            case "like":
                return p.Inflect(self._piece(parts[0]), like=self._captured(parts[1]))
            case "as_tag":
                tag = self.known(parts[1], "tag", self.scope.language.part_of_tag)
                return p.Inflect(self._piece(parts[0]), tag=tag)
            case "recase":
                function = self.known(parts[0], "function", (*RECASINGS, *RESPELLINGS, FITTING))
                inner = self._piece(parts[1])
                if function == FITTING:
                    if not isinstance(inner, p.LookUp):
                        raise self.error(parts[0], f"'{function}' takes a look-up: @list[w].")
                    return p.Fitting(inner)
                if function in RECASINGS:
                    return p.Recase(function, inner)
                if not isinstance(inner, p.Copy):
                    raise self.error(parts[0], f"'{function}' takes a capture.")
                return p.Respell(function, inner.capture)
        if MARKER_RUN.search(parts[0]):
            raise self.error(parts[0], "this text holds a reserved character.")
        return unquote(parts[0])
