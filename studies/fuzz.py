"""Coverage-guided fuzzing of the rule parser and the markup readers. Needs `pip install atheris`.

Arguments after the target go to libFuzzer, such as -max_total_time=300.
"""

import argparse
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["preedit"]):
    from preedit import PostError, RuleFileError, replay
    from preedit.dsl.yamlfile import Source, parse_yaml
    from preedit.editor import Editor
    from preedit.markup.document import Document
    from preedit.markup.scanner import SYNTAXES
    from preedit.translate import Translator
    from preedit.translate.engine import Engine

POSTS = [
    "thx <b>u r gr8</b> &amp; <a href='http://x.org/u'>idk</a><br><pre>u = 1;</pre><p>i dont",
    "# thx\n> *u* r [gr8](http://x.org) `u`\n\n    u\n1. idk\n| u | r |\n|--|--|\n```\nu\n```",
    '[quote="u"]thx[/quote][b]u r[/b] [url=http://x.org]gr8[/url][list][*]idk[code]u[/code]',
    "@u lol click on it , cuz C:\\u\\r.txt isnt there :) #thx \\* 😂\r\nsudo rm -r u",
    "---\na: u\n---\n>!u r!< ||thx|| <@1> <http://x.org|idk> $u^2$ SELECT u FROM r\nwidth: 6",
    '<r><B><s>[b]</s>thx<e>[/b]</e></B> <URL url="x">u</URL><br/>\n<E>:)</E></r>',
]
SENTENCE = "I can't see a `b`, (the dog) but it's gonna work."


class Echo(Engine):
    signature = "echo"

    def translate(self, texts: Sequence[str]) -> Iterator[str]:
        return iter(texts)


ECHO = Translator(Echo(), target="ja", cache=False)


def markup_target(editor: Editor, text: str) -> None:
    for markup in SYNTAXES:
        try:
            result = editor.edit(text, markup=markup)
        except PostError as error:
            assert "nested" in str(error), error
            continue
        assert replay(text, result.edits) == result.text
        assert Document(result.text, markup).skeleton() == Document(text, markup).skeleton()
        assert not editor.edit(result.text, markup=markup).edits
        assert ECHO.translate(text, markup=markup) == text


def rules_target(editor: Editor, text: str) -> None:
    with suppress(RuleFileError, PostError):
        drafted = editor.with_draft(parse_yaml(Source("fuzz.yaml", text)))
        assert "`b`" in drafted.edit(SENTENCE).text


def rule_seeds(editor: Editor) -> list[str]:
    """Each short built-in rule as a file of its own."""
    head = "- id: a\n  about: b\n  phenomenon: c\n  examples: {d: e}\n  keeps: [f]\n"
    rewrites = (r.rewrite.text() for r in editor.rulebook.rules.values() if r.rewrite)
    return [
        f"{head}  swap: {{dog: cat, can't: cannot}}\n  guards: unless w follows VERB\n",
        'version: 1\nlists: {a: [b]}\nsettings: {c: 1}\ndefine: define d(x) = x is "e"\n',
        *(
            f"{head}  rewrite: |\n    " + it.replace("\n", "\n    ")
            for it in rewrites
            if len(it) < 900
        ),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", choices=["markup", "rules"])
    arguments, rest = parser.parse_known_args()
    editor = Editor(target="ja")
    target: Callable[[Editor, str], None] = markup_target
    seeds = POSTS
    if arguments.target == "rules":
        target, seeds, editor = rules_target, rule_seeds(editor), editor.with_rules([])
    with TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds):
            Path(corpus, str(number)).write_text(seed, encoding="utf-8")
        atheris.Setup(
            [sys.argv[0], corpus, "-max_len=1200", "-timeout=60", *rest],
            lambda data: target(editor, data.decode(errors="ignore")),
        )
        atheris.Fuzz()


if __name__ == "__main__":
    main()
