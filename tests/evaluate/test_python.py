import json
import os
from pathlib import Path

import pandas as pd
import pytest

from preedit import Corpus, Editor, Evaluation, Method, Pipeline, PreeditError
from preedit.evaluate.survey import posts_by_rule

pytestmark = pytest.mark.usefixtures("own_cache")

OPTIONS = {"target": "de", "engine": "command:tr a-z A-Z", "only": "chat-shortforms"}
POSTS = [f"see you tmrw at {n}, it costs $5 or $6 <img src=x>" for n in range(12)]
REFERENCES = [text.replace("tmrw", "tomorrow").upper() for text in POSTS]
TMX = """<tmx version="1.4"><header srclang="de"/><body>{}</body></tmx>"""


def memory(*units):
    def unit(texts):
        return "".join(f'<tuv xml:lang="{k}"><seg>{v}</seg></tuv>' for k, v in texts.items())

    return TMX.format("".join(f"<tu>{unit(texts)}</tu>" for texts in units))


def test_python_gives_what_the_command_gives(preedit, write):
    write("a.en", "\n".join(POSTS))
    write("a.de", "\n".join(REFERENCES))
    flags = [word for name, value in OPTIONS.items() for word in (f"--{name}", value)]
    printed = preedit("evaluate", "a.en", "--ref", "a.de", *flags, "--json", "-").out
    report = Evaluation(Pipeline(**OPTIONS), Corpus.read("a.en", "a.de")).report()
    assert report.to_dict() == json.loads(printed)


def test_frames_go_in_and_come_out_and_text_stays_text():
    frame = pd.DataFrame({"en": POSTS, "de": REFERENCES}, index=range(50, 38, -1))
    corpus = Corpus(frame["en"], [frame["de"]])
    report = Evaluation(Pipeline(**OPTIONS), corpus, Method(metrics=["chrf"])).report()
    systems = report.table("systems").set_index("system")
    assert systems["difference.value"]["preedited"] > 0
    assert report.table("rules")[["verdict", "segments"]].to_numpy().tolist() == [["helps", 12]]
    shown = report._repr_html_()
    assert "<ins>tomorrow</ins>" in shown and "&lt;img" in shown and "<img" not in shown
    assert r"\textless{} 0.001" in report.to_latex()
    with pytest.raises(PreeditError, match="no table 'rule'"):
        report.table("rule")


@pytest.mark.parametrize("references", [["a", "b"], [["a", None]], [["a"]]])
def test_columns_of_the_wrong_shape_are_refused(references):
    with pytest.raises(PreeditError, match="references"):
        Corpus(["a", "b"], references)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_outputs_replace_no_input_and_are_as_private(write):
    write("a.txt", "see you tmrw").chmod(0o600)
    evaluation = Evaluation(Pipeline(**OPTIONS), Corpus.read("a.txt", write("b.txt", "SEE")))
    report = evaluation.report()
    for save in (report.save, evaluation.export, evaluation.report):
        with pytest.raises(PreeditError, match="also an input"):
            save("b.txt")
    report.save("r.html")
    assert Path("r.html").stat().st_mode & 0o077 == 0


def test_a_translation_memory_is_read_by_language(preedit, write):
    units = {"de-DE": "JA", "en": "yes", "fr": "oui"}, {"en": "no", "fr": "non"}
    write("m.tmx", memory(*units))
    corpus = Corpus.read("m.tmx", language="en", target="de")
    assert (corpus.sources, corpus.references) == (["yes"], [["JA"]])
    beside = Corpus.read(write("a.txt", "yes\nno\n"), "m.tmx", target="fr")
    assert beside.references == [["oui", "non"]]
    run = preedit("evaluate", "m.tmx", "--target", "de", "--engine", OPTIONS["engine"])
    assert "Left out: 1 TMX unit" in run.out and "Weak" not in run.out
    run = preedit("corpus", "clean", "m.tmx", "--lang", "en", "--target", "de")
    assert json.loads(run.out) == {"text": "yes", "reference": "JA"}


def test_the_survey_finds_every_post_that_a_rule_edits_alone():
    editor = Editor(profile="ja")
    rules = editor.rulebook.rules
    posts = [text for rule in editor.enabled for text in [*rules[rule].examples][:1]]
    reached = posts_by_rule(editor, posts)
    for rule in editor.enabled[::3]:
        results = editor.with_rules(rule).edit_many(posts)
        assert {n for n, it in enumerate(results) if it.edits} <= set(reached[rule]), rule
    assert sum(map(len, reached.values())) < len(posts) * len(editor.enabled) / 5
