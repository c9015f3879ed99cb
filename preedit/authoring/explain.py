"""Says why a rule does or does not fire on a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from preedit.dsl import program as p
from preedit.dsl.parts import Part
from preedit.editor import Editor
from preedit.edits import Edit, Result, replay
from preedit.engine.compiled import Alternative, CompiledRule
from preedit.engine.conditions import Conditions
from preedit.engine.context import prose_of, sentences_of
from preedit.engine.passes import settle
from preedit.engine.patterns import Matcher
from preedit.engine.rewrite import Abstention
from preedit.engine.search import Captures, Explosion, Search
from preedit.lang.language import Language
from preedit.lang.parser import MAX_PARSED_TOKENS, parse
from preedit.lang.sentence import Sentence, Span
from preedit.markup import markers
from preedit.markup.document import Document
from preedit.markup.spans import Protector


@dataclass(frozen=True)
class Analysis:
    """A parsed sentence, with its text before protected spans were hidden."""

    sentence: Sentence
    unhidden: str

    def show(self, span: Span | None = None) -> str:
        start, end = span or (0, len(self.sentence))
        if start == end:
            return ""
        return readable(self.unhidden[self.sentence.starts[start] : self.sentence.end(end - 1)])

    def rows(self) -> Iterator[tuple[str, ...]]:
        """For each token, the values of COLUMNS."""
        sentence, found = self.sentence, self.sentence.parse
        for index in range(len(sentence)):
            word, kind = self.show((index, index + 1)), sentence.kind(index)
            if not found or not found.tags[index]:
                yield str(index), word, kind, "", "", "", "", ""
                continue
            tag, head = found.tags[index], found.heads[index]
            lemmas = sentence.language.dictionary.lemmas(sentence.norms[index], tag)
            lemma = "" if kind in markers.KINDS else "/".join(sorted(lemmas))
            above = "" if head == index else f"{head} {self.show((head, head + 1))}"
            yield str(index), word, kind, lemma, found.parts[index], tag, found.labels[index], above


COLUMNS = ("#", "token", "kind", "lemma", "pos", "tag", "dep", "head")


@dataclass(frozen=True)
class Finding:
    is_matched: bool  # by the pattern, whatever the guards then said
    fires: bool
    message: str
    span: Span = field(default=(0, 0), compare=False)  # the tokens that the pattern matches
    captures: Captures = field(default_factory=dict, compare=False)


def readable(text: str) -> str:
    """A block's text with its markers spelt out or dropped."""
    names = {ord(marker): f"<{kind}>" for marker, kind in markers.KIND_OF.items()}
    spaces = dict.fromkeys(map(ord, markers.BREAKS), " ")
    return text.translate(names | spaces | dict.fromkeys(map(ord, markers.TAGS + markers.FILL)))


def analyse(text: str, markup: str, language: Language, protector: Protector) -> list[Analysis]:
    analyses = []
    document = Document(text, markup)
    blocks = prose_of(document, protector.hide, language)
    for block, prose in zip(document.blocks, blocks, strict=True):
        start = 0
        for hidden, role, noise in sentences_of(prose, language):
            if sentence := Sentence(hidden, language, role, noise):
                sentence.own_words = protector.own_words
                analyses.append(Analysis(sentence, block.text[start : start + len(hidden)]))
            start += len(hidden)
    if language.pipeline:
        parse([a.sentence for a in analyses if len(a.sentence) <= MAX_PARSED_TOKENS])
    return analyses


def later_steps(text: str, editor: Editor) -> list[str]:
    """The post after each pass that changes it."""
    document = Document(text, editor.markup)
    steps = []
    passes: list[list[Edit]] = []
    blocks = prose_of(document, editor.protector.hide, editor.ruleset.language)
    for block, prose in zip(document.blocks, blocks, strict=True):
        passes.clear()
        settle(
            [prose],
            editor.ruleset,
            lambda _, edits: passes.append(edits),
            editor.protector.own_words,
        )
        result = Result(block.text, block.text)
        for edits in passes:
            result = result.then(edits)
            steps.append(replay(text, (document.place(block, edit) for edit in result.edits)))
    return steps


def explain(rule: CompiledRule, analysis: Analysis) -> list[Finding]:
    """One finding for each place where a pattern matches, or else on how far each got."""
    findings = [found for it in rule.alternatives for found in _findings(it, analysis)]
    return [found for found in findings if found.is_matched] or [*dict.fromkeys(findings)]


def _findings(rule: Alternative, analysis: Analysis) -> list[Finding]:
    if rule.needs_parse and not analysis.sentence.parse:
        return [Finding(False, False, f"not parsed: more than {MAX_PARSED_TOKENS} tokens")]
    try:
        return list(_matches(rule, analysis)) or [Finding(False, False, _furthest(rule, analysis))]
    except (Explosion, RecursionError):
        raise rule.explosion() from None


def _ways(matcher: Matcher, search: Search, at: int) -> list[tuple[int, Captures]]:
    """The end and the captures of each way in which a pattern matches."""
    ways = []

    def note(end: int, captures: Captures) -> bool:
        ways.append((end, captures))
        return False

    search.move_to(at)
    matcher(search, at, {}, note)
    return ways


def _matches(rule: Alternative, analysis: Analysis) -> Iterator[Finding]:
    sentence, guards = analysis.sentence, rule.program.guards
    compiler, search = Conditions(sentence.language), Search(sentence)
    solutions: list[Captures] = []

    def note(search: Search, captures: Captures) -> bool:
        solutions.append(captures)
        return False

    matcher = compiler.matcher(rule.program.pattern, None)
    solvers = [compiler.solver(guard.condition, None, note) for guard in guards]
    for at in range(len(sentence)):
        attempts: list[tuple[bool, int, int, Finding]] = []
        for end, captures in _ways(matcher, search, at):
            passed, solutions = 0, [captures]
            while solutions and passed < len(solvers):
                earlier, solutions = solutions, []
                for found in earlier:
                    solvers[passed](search, found)
                passed += bool(solutions)
            if solutions:
                outcomes = [(_carry_out(rule, analysis, found), found) for found in solutions]
                (fires, message), captures = max(outcomes, key=lambda outcome: outcome[0])
            else:
                fires, message = False, _blocked(guards[passed].part)
            message = f'matches "{analysis.show((at, end))}" {message}'
            finding = Finding(True, fires, message, (at, end), captures)
            attempts.append((fires, passed, -len(attempts), finding))
        if attempts:
            yield max(attempts)[-1]


def _blocked(guard: Part) -> str:
    return f"but is blocked by line {guard.line}: {guard.text}"


def _carry_out(rule: Alternative, analysis: Analysis, captures: Captures) -> tuple[bool, str]:
    try:
        edits = rule.rewrite(analysis.sentence, captures).edits
    except Abstention as reason:
        return False, f"but abstains: {reason}"
    if not edits:
        return True, "and deletes the sentence, if another one shares its line"
    return True, f"and fires: {readable(replay(analysis.unhidden, edits)).strip()}"


def _furthest(rule: Alternative, analysis: Analysis) -> str:
    pattern, texts = rule.program.pattern, rule.program.element_texts
    compiler, sentence = Conditions(analysis.sentence.language), analysis.sentence
    parts = pattern.patterns if isinstance(pattern, p.Series) else ()
    for count in range(len(parts) - 1, 0, -1):
        matcher = compiler.matcher(p.Series(parts[:count]), None)
        for at in range(len(sentence)):
            for end, _ in _ways(matcher, Search(sentence), at):
                there = f'"{analysis.show((end, end + 1))}"' if end < len(sentence) else "the end"
                got = f'after "{analysis.show((at, end))}", ' if end > at else ""
                return f"no match: {got}{texts[count]} does not match {there}"
    return f"no match: nothing here matches {texts[0]}"
