"""Each model family, on a tiny model that is trained here to know a few sentences."""

import json
import os
import shutil
import subprocess
import sys
from functools import cache

import pytest

from preedit.io.resources import RULES, load_data
from preedit.translate import EngineError, Translator
from preedit.translate.engines import convert
from preedit.translate.engines.families import FAMILIES, default_model
from preedit.translate.engines.pieces import MosesPieces
from preedit.translate.engines.probe import fault_of, probe_sentence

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
PROBES = [(probe_sentence("en"), code, probe_sentence(code)) for code in ("de", "fr")]
NAMES = {"de": "German", "fr": "French"}
SIZES = {"d_model": 32, "encoder_layers": 1, "decoder_layers": 1, "dropout": 0.0}
SIZES |= {
    f"{side}coder_{k}": v
    for side in ("en", "de")
    for k, v in (("ffn_dim", 64), ("attention_heads", 2))
}


def pieces_model(path, lessons, **ids):
    texts = [f"translate English to {NAMES[code]}: {a} {b}" for a, code, b in lessons]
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


def marian(folder, lessons=LESSONS):
    pieces = pieces_model(folder / "source.spm", lessons)
    pieces_model(folder / "target.spm", lessons)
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
        scale_embedding=True,
        **SIZES,
    )
    codes = {"de": ">>deu<<", "fr": ">>fra<<"}
    return transformers.MarianMTModel(config), tokenizer, lambda a, code: f"{codes[code]} {a}"


def m2m(folder, lessons=LESSONS):
    pieces = pieces_model(folder / "sentencepiece.bpe.model", lessons)
    tokens = ["<s>", "<pad>", "</s>", "<unk>", *pieces]
    spm_file = str(folder / "sentencepiece.bpe.model")
    tokenizer = transformers.M2M100Tokenizer(vocabulary(folder, tokens), spm_file, src_lang="en")
    config = transformers.M2M100Config(
        vocab_size=len(tokens) + 108, encoder_layerdrop=0.0, decoder_layerdrop=0.0, **SIZES
    )

    def frame(text, code):
        tokenizer.tgt_lang = code
        return text

    return transformers.M2M100ForConditionalGeneration(config), tokenizer, frame


def t5(folder, lessons=LESSONS):
    pieces = pieces_model(folder / "spiece.model", lessons, pad_id=0, eos_id=1, unk_id=2, bos_id=-1)
    scored = [(piece, -1.0) for piece in ("<pad>", "</s>", "<unk>", *pieces)]
    config = transformers.T5Config(
        vocab_size=len(scored), d_model=32, d_kv=16, d_ff=64, num_layers=1, num_heads=2,
        dropout_rate=0.0, decoder_start_token_id=0,
    )  # fmt: skip
    tokenizer = transformers.T5Tokenizer(vocab=scored, extra_ids=0)
    model = transformers.T5ForConditionalGeneration(config)
    return model, tokenizer, lambda a, code: f"translate English to {NAMES[code]}: {a}"


def subwords(path, lessons, **options):
    with path.open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=(f"{a} {b}" for a, _, b in lessons), model_writer=file,
            model_type="bpe", minloglevel=2, vocab_size=400, hard_vocab_limit=False,
            character_coverage=1.0, **options,
        )  # fmt: skip
    model = sentencepiece.SentencePieceProcessor(str(path))
    return [model.id_to_piece(n) for n in range(len(model))]


def nllb(folder, lessons):
    """Saved as transformers 5 saves it, with no SentencePiece file."""
    import tokenizers

    trained = tokenizers.SentencePieceBPETokenizer()
    trained.train_from_iterator(
        [f"{a} {b}" for a, _, b in lessons],
        min_frequency=1,
        special_tokens=["<s>", "<pad>", "</s>", "<unk>"],
        show_progress=False,
    )
    learnt = json.loads(trained.to_str())["model"]
    merges = [*map(tuple, learnt["merges"])]
    tokenizer = transformers.NllbTokenizer(learnt["vocab"], merges, src_lang="eng_Latn")
    config = transformers.M2M100Config(
        vocab_size=len(tokenizer), encoder_layerdrop=0.0, decoder_layerdrop=0.0, **SIZES
    )

    def frame(text, code):
        tokenizer.tgt_lang = {"de": "deu_Latn", "fr": "fra_Latn"}[code]
        return text

    return transformers.M2M100ForConditionalGeneration(config), tokenizer, frame


def madlad(folder, lessons):
    """With MADLAD's special tokens and gated layers, which Flan-T5 has too."""
    pieces = subwords(folder / "spiece.model", lessons, user_defined_symbols=["<2de>", "<2fr>"])
    cutter = sentencepiece.SentencePieceProcessor(str(folder / "spiece.model"))
    tokenizer = transformers.T5Tokenizer(
        vocab=[(piece, -1.0) for piece in pieces], extra_ids=0, pad_token="<s>"
    )
    tokenizer.example = lambda text, text_target: {
        "input_ids": cutter.encode(text, add_eos=True),
        "labels": cutter.encode(text_target, add_eos=True),
    }
    config = transformers.T5Config(
        vocab_size=len(pieces), d_model=32, d_kv=16, d_ff=64, num_layers=1, num_heads=2,
        dropout_rate=0.0, decoder_start_token_id=0, pad_token_id=1, eos_token_id=2,
        feed_forward_proj="gated-gelu",
    )  # fmt: skip
    model = transformers.T5ForConditionalGeneration(config)
    return model, tokenizer, lambda a, code: f"<2{code}> {a}"


def train(model, examples):
    def padded(rows, filler):
        rows = [torch.tensor(row) for row in rows]
        return torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=filler)

    sources = [example["input_ids"] for example in examples]
    batch = {
        "input_ids": padded(sources, model.config.pad_token_id),
        "attention_mask": padded([[1] * len(ids) for ids in sources], 0),
        "labels": padded([example["labels"] for example in examples], -100),
    }
    optimiser = torch.optim.Adam(model.parameters(), lr=0.005)
    for _ in range(250):
        optimiser.zero_grad()
        model(**batch).loss.backward()
        optimiser.step()
        if model.config.model_type == "marian":  # it starts decoding from a zero vector
            model.get_input_embeddings().weight.data[-1] = 0


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    @cache
    def build(builder):
        torch.manual_seed(0)
        torch.set_num_threads(1)
        folder = tmp_path_factory.mktemp(builder.__name__)
        model, tokenizer, frame = builder(folder, LESSONS + PROBES)
        encode = vars(tokenizer).pop("example", tokenizer)
        train(model, [encode(frame(a, code), text_target=b) for a, code, b in LESSONS + PROBES])
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)
        return folder

    return build


@pytest.fixture(params=[marian, m2m, t5, nllb, madlad])
def model_folder(request, trained):
    return trained(request.param)


def translate(model, text, target="de", **options):
    return Translator(str(model), target=target, whole=True, **options).translate(text)


def converted(own_cache):
    (folder,) = (path for path in (own_cache / "models").iterdir() if path.is_dir())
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
    with pytest.raises(EngineError, match="does not translate en to la"):
        Translator(str(model_folder), target="la")
    assert not any(entry.is_dir() for entry in os.scandir(f"{os.environ['PREEDIT_CACHE']}/models"))


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr("preedit.errors.find_spec", lambda name: None)
    with pytest.raises(EngineError, match=r"pip install '\.\[local\]'"):
        Translator(target="de")


def test_each_pair_has_a_default():
    assert default_model("en", "ja") == default_model("en", "ko") == "facebook/m2m100_418M"
    assert default_model("de", "en") == "Helsinki-NLP/opus-mt-de-en"


def test_a_ready_ctranslate2_folder_works(model_folder, own_cache, tmp_path):
    translate(model_folder, "a dog runs")
    ready = shutil.copytree(converted(own_cache), tmp_path / "ready")
    (ready / convert.DESCRIPTION).unlink()
    for source, code, target in LESSONS:
        assert translate(ready, source, code) == target
    for path in (*ready.glob("*.spm"), *ready.glob("*.model"), *ready.glob("tokenizer.json")):
        path.unlink()
    with pytest.raises(EngineError, match="has no tokenizer"):
        translate(ready, "a dog runs")


def test_madlad_that_was_converted_as_t5_is_prompted_rightly(trained, own_cache):
    translate(trained(madlad), "a dog runs")
    path = converted(own_cache) / convert.DESCRIPTION
    as_t5 = {"family": "t5", "language_tokens": []}
    path.write_text(json.dumps(json.loads(path.read_text()) | as_t5))
    assert translate(trained(madlad), "a dog runs", "fr", cache=False) == "un chien court"


def test_a_changed_model_folder_gets_no_old_answers_and_damage_is_named(trained, own_cache):
    translate(trained(t5), "a dog runs")
    folder = converted(own_cache)
    assert translate(folder, "a dog runs") == "ein Hund rennt"
    (folder / "model.bin").write_bytes(b"cut off")
    with pytest.raises(EngineError, match="damaged"):
        translate(folder, "a dog runs")


@pytest.fixture(scope="module")
def argos(tmp_path_factory):
    """An installed package, whose model takes a source with no end token, as OpenNMT's do."""
    from ctranslate2.converters import TransformersConverter

    torch.manual_seed(0)
    root = tmp_path_factory.mktemp("argos")
    (original := root / "original").mkdir()
    (package := root / "packages" / "translate-en_de-1_0").mkdir(parents=True)
    lessons = [lesson for lesson in LESSONS + PROBES if lesson[1] == "de"]
    model, tokenizer, _ = marian(original, lessons)
    examples = [tokenizer(a, text_target=b) for a, _, b in lessons]
    train(model, [{**it, "input_ids": it["input_ids"][:-1]} for it in examples])
    model.save_pretrained(original)
    tokenizer.save_pretrained(original)
    TransformersConverter(str(original)).convert(str(package / "model"))
    shutil.copy(original / "source.spm", package / "sentencepiece.model")
    (package / "metadata.json").write_text('{"from_code": "en", "to_code": "de"}')
    return package


def test_an_argos_package_works_installed_or_as_a_file(argos, tmp_path):
    archive = shutil.make_archive(tmp_path / "en_de", "zip", argos.parent)
    for model in (argos, shutil.move(archive, tmp_path / "en_de.argosmodel")):
        assert translate(model, "the cat sleeps", "de-AT") == "die Katze ruht"
        with pytest.raises(EngineError, match="only en to de"):
            translate(model, "the cat sleeps", "fr")
    with pytest.raises(EngineError, match="is no Argos package"):
        translate(argos / "metadata.json", "the cat sleeps")


def test_an_argos_package_with_merges_cuts_words_as_subword_nmt_does(write):
    pytest.importorskip("sacremoses", reason=REASON)
    merges = write("bpe.model", "#version: 0.2\nc a\nca t</w>\nr u\nn s</w>\n")
    pieces = MosesPieces(merges, "en", ["cat", "ca@@", "ru@@", "ns", ","])
    (tokens,) = pieces.encode(["cat runs, cats"])
    assert tokens == ["cat", "ru@@", "ns", ",", "ca@@", "t@@", "s"]
    assert pieces.decode(tokens) == "cat runs, cats"
    assert pieces.knows("c") and not pieces.knows("ł")


def test_a_model_that_answers_in_another_language_is_refused_each_time(argos, tmp_path):
    mislabelled = shutil.copytree(argos, tmp_path / "en_ja")
    (mislabelled / "metadata.json").write_text('{"from_code": "en", "to_code": "ja"}')
    for _ in range(2):
        with pytest.raises(EngineError, match=r"is not Japanese.*Die Kinder"):
            translate(mislabelled, "the cat sleeps", "ja")


def test_a_model_that_writes_gibberish_is_refused_after_conversion(tmp_path):
    torch.manual_seed(0)
    for part in m2m(tmp_path)[:2]:
        part.save_pretrained(tmp_path)
    with pytest.raises(EngineError, match="is refused"):
        translate(tmp_path, "the cat sleeps")


def test_the_probe_passes_each_languages_own_sentence_and_no_loop():
    for code in load_data(RULES / "probes.yaml"):
        sentence = probe_sentence("de" if code == "en" else "en")
        assert fault_of(sentence, probe_sentence(code), code) is None
        assert fault_of(sentence, sentence.lower(), code)
    assert fault_of(probe_sentence("en"), "子供は学校学校学校学校学校学校", "ja") == "is gibberish"


@pytest.mark.parametrize(
    ("family", "tokens", "target", "expected"),
    [
        ("m2m_100", "__en__ __no__ __zh__", "nb", "__no__"),
        ("m2m_100", "__en__ __no__ __zh__", "zh-CN", "__zh__"),
        ("m2m_100", "__en__ __no__ __zh__", "zh-TW", None),
        ("marian", ">>cmn<< >>cmn_Hans<< >>cmn_Hant<< >>yue<<", "zh-CN", ">>cmn_Hans<<"),
        ("marian", ">>cmn<< >>cmn_Hans<< >>cmn_Hant<< >>yue<<", "zh-HK", ">>cmn_Hant<<"),
        ("marian", ">>pob<< >>por<<", "pt-BR", ">>pob<<"),
        ("nllb", "eng_Latn zho_Hans zho_Hant", "zh-TW", "zho_Hant"),
        ("nllb", "eng_Latn arb_Arab arb_Latn ary_Arab", "ar", "arb_Arab"),
        ("nllb", "eng_Latn kor_Hang", "ko-KR", "kor_Hang"),
        ("nllb", "eng_Latn nno_Latn nob_Latn", "no", "nob_Latn"),
        ("madlad", "<2zh> <2zh_Hant> <2zh_Latn>", "zh-TW", "<2zh_Hant>"),
    ],
)
def test_each_family_gets_its_own_token(family, tokens, target, expected):
    model = {"name": "m", "family": family, "language_tokens": tokens.split()}
    model |= {"source_language": "eng", "target_language": None}
    if expected:
        before, source_tokens, target_tokens = FAMILIES[family].frame(model, "en-US", target)
        assert [*before.split(), *source_tokens, *target_tokens][-1] == expected
    else:
        with pytest.raises(EngineError, match=r"no Chinese \(Traditional\)"):
            FAMILIES[family].frame(model, "en", target)
