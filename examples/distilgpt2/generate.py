"""Exports distilgpt2's whole greedy search to StableHLO, and generates text with TableHLO.

The model is Hugging Face's own Flax one; its weights (350 MB) are downloaded on first use.
"""

import argparse
import sys
import time
from typing import Any

import jax
import numpy as np
import tablehlo
import transformers

MODEL = "distilbert/distilgpt2"


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt", nargs="?", default="The history of the computer began when")
    parser.add_argument("--tokens", type=int, default=24, help="how many to generate")
    options = parser.parse_args()

    transformers.logging.set_verbosity_error()
    tokenizer = transformers.AutoTokenizer.from_pretrained(MODEL)
    model = transformers.FlaxGPT2LMHeadModel.from_pretrained(MODEL)
    prompt = np.array([tokenizer.encode(options.prompt)], np.int32)

    @jax.jit
    def generate(weights: Any, tokens: Any) -> Any:
        settings = {"max_new_tokens": options.tokens, "pad_token_id": tokenizer.eos_token_id}
        return model.generate(tokens, params=weights, do_sample=False, **settings).sequences

    program = tablehlo.compile(jax.export.export(generate)(model.params, prompt))
    start = time.perf_counter()
    tokens = program(model.params, prompt)
    seconds = time.perf_counter() - start
    print(tokenizer.decode(tokens[0], skip_special_tokens=True))

    expected = np.asarray(generate(model.params, prompt))
    if not np.array_equal(tokens, expected):
        return f"The tokens differ from Flax's:\n{tokens}\n{expected}"
    print(f"\n{options.tokens} tokens in {seconds:.2f} s, the same as Flax's.", file=sys.stderr)
    return None


if __name__ == "__main__":
    sys.exit(main())
