"""Asks the C program and transformers the same question, and checks that their tokens are equal."""

import argparse
import subprocess
import sys
from pathlib import Path

from transformers import AutoModelForCausalLM, AutoTokenizer


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("generate", type=Path, help="the C program")
    parser.add_argument("folder", type=Path, help="what export.py wrote")
    parser.add_argument("question", nargs="?", default="Why is the sky blue?")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    parser.add_argument("--count", type=int, default=32, help="the most tokens to generate")
    options = parser.parse_args()
    tokenizer = AutoTokenizer.from_pretrained(options.model)
    prompt = tokenizer.apply_chat_template(
        [{"role": "user", "content": options.question}],
        add_generation_prompt=True,
        return_dict=True,
        return_tensors="pt",
    )
    given = prompt["input_ids"][0].tolist()
    model = AutoModelForCausalLM.from_pretrained(options.model, dtype="float32")
    sequence = model.generate(**prompt, max_new_tokens=options.count, do_sample=False)[0]
    wanted = sequence[len(given) :].tolist()

    files = [options.folder / "model.mlirbc", options.folder / "weights.safetensors"]
    command = [options.generate.resolve(), *files, *map(str, [len(wanted), *given])]
    found = [int(word) for word in subprocess.check_output(command, text=True).split()]
    print(tokenizer.decode(found))
    if found != wanted:
        return f"transformers says instead:\n{tokenizer.decode(wanted)}"
    print(f"All {len(found)} tokens are those of transformers.")
    return None


if __name__ == "__main__":
    sys.exit(main())
