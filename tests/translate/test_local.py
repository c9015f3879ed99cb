"""Each model family, on a tiny model that is trained here to know a few sentences."""

import json
import os
import subprocess
import sys

import pytest

from preedit.translate import EngineError, Translator
from preedit.translate.engines import convert
from preedit.translate.engines.families import default_model

REASON = "needs the extra 'local'"
torch = pytest.importorskip("torch", reason=REASON)
transformers = pytest.importorskip("transformers", reason=REASON)
sentencepiece = pytest.importorskip("sentencepiece", reason=REASON)
pytestmark = pytest.mark.usefixtures("own_cache")

LESSONS = [
    ("the cat sleeps", "de", "die Katze ruht"),
    ("the cat sleeps", "fr", "le chat dort"),
    ("a dog runs", "de", "ein Hund rennt"),
    ("a dog runs", "fr", "un chien court"),
]
NAMES = {"de": "German", "fr": "French"}
SIZES = {"d_model": 32, "encoder_layers": 1, "decoder_layers": 1, "dropout": 0.0}
SIZES |= {
    f"{side}coder_{k}": v
    for side in ("en", "de")
    for k, v in (("ffn_dim", 64), ("attention_heads", 2))
}


def pieces_model(path, **ids):
    texts = [f"translate English to {NAMES[code]}: {a} {b}" for a, code, b in LESSONS]
    with path.open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(texts), model_writer=file, model_type="word", minloglevel=2,
            vocab_size=100, hard_vocab_limit=False, **ids,
        )  # fmt: skip
    model = sentencepiece.SentencePieceProcessor(str(path))
    return [model.id_to_piece(n) for n in range(3, len(model))]


def vocabulary(folder, tokens):
    (folder / "vocab.json").write_text(json.dumps({t: n for n, t in enumerate(tokens)}))
    return str(folder / "vocab.json")


def marian(folder):
    pieces = pieces_model(folder / "source.spm")
    pieces_model(folder / "target.spm")
    tokens = ["</s>", "<unk>", ">>deu<<", ">>fra<<", *pieces, "<pad>"]
    tokenizer = transformers.MarianTokenizer(
        str(folder / "source.spm"),
        str(folder / "target.spm"),
        vocabulary(folder, tokens),
        source_lang="eng",
    )
    pad = len(tokens) - 1
    config = transformers.MarianConfig(
        vocab_size=len(tokens),
        pad_token_id=pad,
        decoder_start_token_id=pad,
        eos_token_id=0,
        **SIZES,
    )
    codes = {"de": ">>deu<<", "fr": ">>fra<<"}
    return transformers.MarianMTModel(config), tokenizer, lambda a, code: f"{codes[code]} {a}"


def m2m(folder):
    tokens = ["<s>", "<pad>", "</s>", "<unk>", *pieces_model(folder / "sentencepiece.bpe.model")]
    spm_file = str(folder / "sentencepiece.bpe.model")
    tokenizer = transformers.M2M100Tokenizer(vocabulary(folder, tokens), spm_file, src_lang="en")
    config = transformers.M2M100Config(
        vocab_size=len(tokens) + 108, encoder_layerdrop=0.0, decoder_layerdrop=0.0, **SIZES
    )

    def frame(text, code):
        tokenizer.tgt_lang = code
        return text

    return transformers.M2M100ForConditionalGeneration(config), tokenizer, frame


def t5(folder):
    pieces = pieces_model(folder / "spiece.model", pad_id=0, eos_id=1, unk_id=2, bos_id=-1)
    scored = [(piece, -1.0) for piece in ("<pad>", "</s>", "<unk>", *pieces)]
    config = transformers.T5Config(
        vocab_size=len(scored), d_model=32, d_kv=16, d_ff=64, num_layers=1, num_heads=2,
        dropout_rate=0.0, decoder_start_token_id=0,
    )  # fmt: skip
    tokenizer = transformers.T5Tokenizer(vocab=scored, extra_ids=0)
    model = transformers.T5ForConditionalGeneration(config)
    return model, tokenizer, lambda a, code: f"translate English to {NAMES[code]}: {a}"


@pytest.fixture(scope="module", params=[marian, m2m, t5])
def model_folder(request, tmp_path_factory):
    torch.manual_seed(0)
    torch.set_num_threads(1)
    folder = tmp_path_factory.mktemp(request.param.__name__)
    model, tokenizer, frame = request.param(folder)
    examples = [tokenizer(frame(a, code), text_target=b) for a, code, b in LESSONS]
    batch = {key: torch.tensor([example[key] for example in examples]) for key in examples[0]}
    optimiser = torch.optim.Adam(model.parameters(), lr=0.005)
    for _ in range(250):
        optimiser.zero_grad()
        model(**batch).loss.backward()
        optimiser.step()
        if request.param is marian:  # Marian starts decoding from a zero vector
            model.get_input_embeddings().weight.data[-1] = 0
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


def test_a_model_translates_into_the_asked_language_and_then_needs_no_torch(model_folder):
    for source, code, target in LESSONS:
        assert Translator(str(model_folder), target=code, whole=True).translate(source) == target
    script = (
        "import sys; sys.modules['torch'] = sys.modules['transformers'] = None\n"
        "from preedit.translate import Translator\n"
        "translator = Translator(sys.argv[1], target='de', cache=False, whole=True)\n"
        "print(translator.translate('a dog runs'))"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, model_folder], capture_output=True, text=True
    )
    assert run.stdout == "ein Hund rennt\n", run.stderr


def test_an_unknown_pair_is_refused_before_converting(model_folder):
    with pytest.raises(EngineError, match="does not translate en to eo"):
        Translator(str(model_folder), target="eo")
    assert not any(entry.is_dir() for entry in os.scandir(f"{os.environ['PREEDIT_CACHE']}/models"))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(convert, "find_spec", lambda name: None)
    with pytest.raises(EngineError, match=r"pip install '\.\[local\]'"):
        Translator(target="de")


def test_each_pair_has_a_default():
    assert default_model("en", "ja") == "staka/fugumt-en-ja"
    assert default_model("de", "en") == "Helsinki-NLP/opus-mt-de-en"
    assert default_model("en", "ko") == "facebook/m2m100_418M"
