import pytest
import spacy
from spacy.tokens import Doc, DocBin

from preedit import PreeditError


def pipeline(**config):
    nlp = spacy.blank("en")
    nlp.add_pipe("preedit", config={"editor": {"only": "chat-shortforms"}, **config})
    return nlp


def test_later_components_see_the_edited_text():
    doc = pipeline()("see you tmrw")
    assert [token.text for token in doc] == ["see", "you", "tomorrow"]
    assert (doc._.original, doc._.edits[0]["old"]) == ("see you tmrw", "tmrw")


def test_a_stream_keeps_its_order_and_context():
    pairs = pipeline().pipe([("thx", 1), ("", 2), ("fine", 3)], as_tuples=True)
    assert [(doc.text, number) for doc, number in pairs] == [("thanks", 1), ("", 2), ("fine", 3)]


def test_it_can_annotate_without_replacing():
    doc = pipeline(replace=False)("thx")
    assert (doc.text, doc._.preedited) == ("thx", "thanks")


def test_annotations_are_never_dropped_silently():
    nlp = pipeline()
    with pytest.raises(PreeditError, match="first=True"):
        nlp(Doc(nlp.vocab, ["thx"], tags=["UH"]))


def test_a_pipeline_and_its_docs_can_be_saved(tmp_path):
    pipeline().to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    saved = DocBin(docs=[nlp("thx")], store_user_data=True).to_bytes()
    (doc,) = DocBin().from_bytes(saved).get_docs(nlp.vocab)
    assert (doc.text, doc._.original) == ("thanks", "thx")
