"""Rewrites forum posts and tweets with declarative rules before machine translation."""

from importlib import import_module
from typing import TYPE_CHECKING

from preedit.edits import Edit, Result, replay
from preedit.errors import PostError, PreeditError, RuleFileError

if TYPE_CHECKING:
    from preedit.corpus.adaptation import adapt_model as adapt_model
    from preedit.corpus.adaptation_report import Recipe as Recipe
    from preedit.corpus.clean import clean_corpus as clean_corpus
    from preedit.corpus.files import CorpusFile as CorpusFile
    from preedit.corpus.phenomena import corpus_stats as corpus_stats
    from preedit.corpus.sample import Sampling as Sampling
    from preedit.corpus.sample import sample_corpus as sample_corpus
    from preedit.corpus.synthesise import synthesise_corpus as synthesise_corpus
    from preedit.editor import Editor as Editor
    from preedit.evaluate.corpus import Corpus as Corpus
    from preedit.evaluate.evaluation import Evaluation as Evaluation
    from preedit.evaluate.evaluation import Method as Method
    from preedit.files.commands import edit_files as edit_files
    from preedit.files.commands import translate_files as translate_files
    from preedit.io.records.posts import Reading as Reading
    from preedit.learn.learner import learn_rules as learn_rules
    from preedit.learn.swaps import Thresholds as Thresholds
    from preedit.markup.terms import Exact as Exact
    from preedit.pipeline import Pipeline as Pipeline
    from preedit.pipeline import Translated as Translated
    from preedit.study.create import create_study as create_study
    from preedit.study.kinds import open_study as open_study
    from preedit.study.model import Design as Design
    from preedit.study.ratings import read_ratings as read_ratings
    from preedit.study.references.create import create_collection as create_collection
    from preedit.study.references.model import CollectionPlan as CollectionPlan
    from preedit.study.references.report import report_collection as report_collection
    from preedit.study.report import report_study as report_study
    from preedit.translate import Translator as Translator

# Imported on demand, so that `preedit --help` does not pay for them.
_HOMES = {
    "Editor": "editor",
    "Exact": "markup.terms",
    "Pipeline": "pipeline",
    "Reading": "io.records.posts",
    "Translated": "pipeline",
    "Translator": "translate",
    "corpus_stats": "corpus.phenomena",
    "edit_files": "files.commands",
    "translate_files": "files.commands",
    "Corpus": "evaluate.corpus",
    "Evaluation": "evaluate.evaluation",
    "Method": "evaluate.evaluation",
    "Design": "study.model",
    "create_study": "study.create",
    "open_study": "study.kinds",
    "read_ratings": "study.ratings",
    "report_study": "study.report",
    "CollectionPlan": "study.references.model",
    "create_collection": "study.references.create",
    "report_collection": "study.references.report",
    "CorpusFile": "corpus.files",
    "clean_corpus": "corpus.clean",
    "Sampling": "corpus.sample",
    "sample_corpus": "corpus.sample",
    "synthesise_corpus": "corpus.synthesise",
    "adapt_model": "corpus.adaptation",
    "Recipe": "corpus.adaptation_report",
    "learn_rules": "learn.learner",
    "Thresholds": "learn.swaps",
}

__all__ = ["Edit", "PostError", "PreeditError", "Result", "RuleFileError", "replay"]
__all__ += _HOMES


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
