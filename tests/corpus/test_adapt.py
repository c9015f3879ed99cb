"""Each model family, from a tiny model that knows nothing yet."""

import json
import runpy
from collections import Counter
from itertools import product
from pathlib import Path

import pytest

from preedit.translate.engines.local import LocalModel

torch = pytest.importorskip("torch", reason="needs the extra 'adapt'")
BUILDERS = runpy.run_path(Path(__file__).parents[1] / "translate" / "test_local.py")
pytestmark = pytest.mark.usefixtures("own_cache")

WORDS = (
    {"the": "die", "a": "ein"},
    {"cat": "Katze", "dog": "Hund"},
    {"sleeps": "ruht", "runs": "rennt"},
)
PAIRS = [[*map(" ".join, zip(*words, strict=True))] for words in product(*map(dict.items, WORDS))]
COMMAND = "adapt --valid held.csv --test held.csv --target de --engine base"


@pytest.fixture
def adapt(preedit, write, monkeypatch):
    # These vocabularies hold whole words, and no single letter.
    monkeypatch.setattr(LocalModel, "can_read", lambda self, character: True)
    write("own.en", "\n".join(text for text, _ in PAIRS[1:6]))
    write("own.de", "\n".join(reference for _, reference in PAIRS[1:6]))
    made = [*PAIRS[6:], PAIRS[0], ["the cat", "die Ziege"]]
    write("made.jsonl", "\n".join(json.dumps({"text": a, "reference": b}) for a, b in made))
    write("held.csv", "text,reference\n" + ",".join(PAIRS[0]))

    def run(options, family="t5", corpora="own made.jsonl=0.5"):
        if not (folder := Path("base")).exists():
            folder.mkdir()
            torch.manual_seed(0)
            torch.set_num_threads(1)
            model, tokenizer, _ = BUILDERS[family](folder)
            model.config.dropout_rate = 0.1  # a resumed run must repeat it
            if family == "marian":
                model.config.scale_embedding = True  # as in Opus-MT
            model.save_pretrained(folder)
            tokenizer.save_pretrained(folder)
        return preedit(*COMMAND.split(), *corpora.split(), *options.split())

    return run


@pytest.mark.parametrize("family", ["t5", "marian", "m2m"])
def test_the_result_has_learnt_and_works_as_an_engine(adapt, preedit, family):
    run = adapt(
        "--raw --batch-tokens 100 --learning-rate 0.003 -o new", family, "own=350 made.jsonl=350"
    )
    assert run.status == 0, run.err
    assert "like a held-out pair: 1" in run.out and "outside the vocabulary: 1" in run.out
    assert "other domains was not measured" in run.out
    found = json.loads(Path("new/adaptation.json").read_text())
    assert found["scores"]["in-domain"]["adapted"]["chrF"]["difference"]["value"] > 30
    assert min(found["validation_loss"]) < found["validation_loss"][0] / 2
    translated = preedit("translate", "own.en", "--lines", "--raw", "--target=de", "--engine=new")
    assert translated.out == Path("own.de").read_text()
    assert not Path("new.partial").exists()
    assert "new exists already" in adapt("-o new").err


def test_the_report_has_a_curve_and_the_general_domain(adapt, own_cache):
    run = adapt("--only chat-shortforms --epochs 2 --curve 2,4 --general made.jsonl -o new")
    found = json.loads(Path("new/adaptation.json").read_text())
    for name in ("in-domain", "general"):
        systems = ["base", "preedited", "2 pairs", "4 pairs", "adapted", "both"]
        assert [*found["scores"][name]] == systems
    assert "On 4 general pairs" in run.out and len(found["validation_loss"]) == 3
    assert sum(path.is_dir() for path in (own_cache / "models").iterdir()) == 1
    assert "sizes under the first corpus's 5 pairs" in adapt("--curve 5 -o other").err


def test_rules_change_the_test_and_not_the_training(adapt, write):
    write("held.csv", "text,reference\nthe cat runs out of steam,die Katze ruht")
    write("made.jsonl", Path("made.jsonl").read_text().replace("a dog runs", "a dog runs fast"))
    swap = {"runs out of steam": "sleeps", "runs fast": "runs"}
    rule = {"id": "pets", "about": "x", "phenomenon": "x", "examples": swap}
    write("pets.yaml", json.dumps({"rules": [rule | {"swap": swap}]}))
    options, corpora = "--batch-tokens 100 --learning-rate 0.003", "own=50 made.jsonl=50"
    run = adapt(f"{options} --rules pets.yaml --only pets -o edited", corpora=corpora)
    scores = json.loads(Path("edited/adaptation.json").read_text())["scores"]["in-domain"]
    assert scores["both"]["chrF"]["score"]["value"] == 100
    assert scores["adapted"]["chrF"]["score"]["value"] < 100
    assert run.err.endswith("Translate with --engine edited\n")
    assert adapt(f"{options} --raw -o typed", corpora=corpora).err.endswith("typed --raw\n")
    assert len({Path(name, "model.safetensors").read_bytes() for name in ("edited", "typed")}) == 1


def test_an_interrupted_run_resumes_to_the_same_weights(adapt, monkeypatch):
    from preedit.corpus import training

    options, learn, steps = "--raw --epochs 3 --batch-tokens 20", training.Training._learn, []

    def interrupted(self, batch):
        steps.append(batch)
        if len(steps) == 6:
            raise KeyboardInterrupt
        learn(self, batch)

    monkeypatch.setattr(training, "SECONDS_BETWEEN_SAVES", 0)
    monkeypatch.setattr(training.Training, "_learn", interrupted)
    assert adapt(f"{options} -o broken").status and not Path("broken").exists()
    assert "not started with these data and options" in adapt(f"{options} --seed 1 -o broken").err
    assert "Resuming" in adapt(f"{options} -o broken").err
    tried = len(steps)
    adapt(f"{options} -o whole")
    assert tried == len(steps) - tried + 1
    weights = [Path(name, "model.safetensors").read_bytes() for name in ("broken", "whole", "base")]
    assert weights[0] == weights[1] != weights[2]


def test_a_weight_is_the_passes_in_an_epoch():
    from preedit.corpus.examples import Example
    from preedit.corpus.training import Schedule, epoch_batches

    small, large = ([Example([n] * (n % 7 + 1), [1]) for n in r] for r in (range(5), range(5, 45)))
    epochs = [
        epoch_batches([(small, 2), (large, 0.25)], Schedule(4, 1, 14, 0), n) for n in range(4)
    ]
    batches = [[example.input_ids for example in batch] for epoch in epochs for batch in epoch]
    assert Counter(ids[0] for batch in batches for ids in batch) == {
        n: 8 if n < 5 else 1 for n in range(45)
    }
    assert all(len(batch) * max(map(len, batch)) <= 14 for batch in batches)
