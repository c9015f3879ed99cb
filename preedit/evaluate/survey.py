"""Finds in one pass which rules could edit which posts, so that none is run on all the others."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from preedit.editor import Editor
from preedit.engine.compiled import Alternative
from preedit.engine.context import prose_of, sentences_of
from preedit.engine.index import TriggerIndex
from preedit.errors import PostError
from preedit.lang.sentence import Sentence
from preedit.markup.document import Document


def posts_by_rule(editor: Editor, posts: Sequence[str]) -> dict[str, list[int]]:
    """The numbers of all the posts that a rule edits if it is the only one on, and a few more."""
    surveys = {code: _Survey(own) for code, own in editor.by_language().items()}
    numbers = defaultdict(list)
    for number, post in enumerate(posts):
        if survey := surveys.get(editor.languages.of(post, editor.markup)):
            for rule in set(survey.rules_for(post)):
                numbers[rule].append(number)
    return numbers


class _Survey:
    def __init__(self, editor: Editor) -> None:
        self._markup, self._protector = editor.markup, editor.protector
        self._rules, self._language = editor.ruleset.rules, editor.ruleset.language
        self._index = TriggerIndex([rule.trigger for rule in self._rules], self._language)

    def rules_for(self, post: str) -> Iterator[str]:
        language, own_words = self._language, self._protector.own_words
        for block in prose_of(Document(post, self._markup), self._protector.hide, language):
            for text, role, noise in sentences_of(block, language):
                sentence = Sentence(text, language, role, noise)
                sentence.own_words = own_words
                for number, starts in self._index.starts(sentence).items():
                    if _may_match(self._rules[number], sentence, starts):
                        yield self._rules[number].rule.id


def _may_match(rule: Alternative, sentence: Sentence, starts: list[int]) -> bool:
    """Without a parse. Where the search runs away, the real run decides."""
    try:
        return rule.may_match(sentence, starts)
    except PostError:
        return True
