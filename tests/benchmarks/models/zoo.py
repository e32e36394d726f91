"""The models, from Hugging Face, each as a PyTorch module and the data to call it on."""

from functools import partial

import numpy as np
import torch
import transformers as hf
from skimage.data import chelsea  # a photograph of a cat

LLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
TOKENS, SLOTS = 128, 256  # the prompt's length, and the KV cache's
TEXT = 8 * (
    "The lighthouse keeper climbed the stairs every evening, trimmed the wick, and wrote "
    "down the weather, the tide and the names of the ships that passed the northern cape. "
)


class Wrapped(torch.nn.Module):
    """A model with plain tensors in and a tuple of tensors out."""

    def __init__(self, model, call):
        super().__init__()
        self.model, self.call = model, call

    def forward(self, *data):
        return self.call(self.model, *data)


class Cache:
    """A KV cache of fixed size. The caller stores the `new` rows between steps."""

    def __init__(self, past=()):
        self.past, self.new = past, []

    def update(self, key, value, layer, options):
        self.new += [key, value]
        if not self.past:
            return key, value
        at, (keys, values) = options["cache_position"], self.past[2 * layer : 2 * layer + 2]
        return keys.index_copy(2, at, key), values.index_copy(2, at, value)


class Int8(torch.nn.Module):
    """A matrix kept as int8 with a scale for each row, and dequantised in the graph."""

    def __init__(self, weight):
        super().__init__()
        scale = weight.abs().amax(1, keepdim=True) / 127
        self.register_buffer("scale", scale)
        self.register_buffer("bytes", (weight / scale).round().to(torch.int8))

    def forward(self, x):
        return torch.nn.functional.linear(x, self.bytes.float() * self.scale)


class Bf16(torch.nn.Module):
    """A matrix kept as bf16, and widened in the graph."""

    def __init__(self, weight):
        super().__init__()
        self.register_buffer("halves", weight.bfloat16())

    def forward(self, x):
        return torch.nn.functional.linear(x, self.halves.float())


def load(kind, name, dtype=torch.float32, **options):
    return kind.from_pretrained(name, dtype=dtype, **options).eval().requires_grad_(False)


def tokens(name):
    return torch.tensor([hf.AutoTokenizer.from_pretrained(name)(TEXT).input_ids[:TOKENS]]).int()


def minilm():
    def embed(model, ids, mask):
        square = mask[:, None].expand(1, TOKENS, TOKENS)  # with a 2D mask, BERT branches on data
        states = model(ids, square, torch.zeros_like(ids)).last_hidden_state
        mean = (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        return (torch.nn.functional.normalize(mean),)

    name = "sentence-transformers/all-MiniLM-L6-v2"
    model = load(hf.AutoModel, name, add_pooling_layer=False)
    return Wrapped(model, embed), [tokens(name), (torch.arange(TOKENS) < 120).int()[None]]


def classifier(name):
    processor = hf.AutoImageProcessor.from_pretrained(name, use_fast=False)
    pixels = processor(chelsea(), return_tensors="pt").pixel_values.contiguous()
    model = load(hf.AutoModelForImageClassification, name)
    return Wrapped(model, lambda model, x: (model(x).logits,)), [pixels]


def whisper():
    name, seconds = "openai/whisper-tiny", np.arange(30 * 16000) / 16000
    sweep = np.sin(2 * np.pi * (100 + 40 * seconds) * seconds) * np.sin(9 * seconds)
    extract = hf.WhisperFeatureExtractor.from_pretrained(name)
    mel = extract(sweep, sampling_rate=16000, return_tensors="pt").input_features
    model = load(hf.WhisperModel, name).encoder
    return Wrapped(model, lambda model, x: (model(x).last_hidden_state,)), [mel]


def step(model, ids, at, *past):
    """Return the last token's logits, and every layer's new keys and values."""
    cache, slots = Cache(past), torch.arange(SLOTS if past else TOKENS, device=at.device)
    mask = ((slots > at[:, None]) * -1e9).to(model.dtype)[None, None]
    at = at.long()
    out = model(ids, mask, at[None], cache, cache_position=at, use_cache=False, logits_to_keep=1)
    return out.logits.float(), torch.cat(cache.new).float()


def prefill():
    return Wrapped(llm(), step), [tokens(LLM), torch.arange(TOKENS).int()]


def llm(dtype=torch.float32, matrix=None):
    model = load(hf.AutoModelForCausalLM, LLM, dtype)
    for name, layer in list(model.named_modules()):
        if matrix and isinstance(layer, torch.nn.Linear):
            model.set_submodule(name, matrix(layer.weight))
    return model


def decode(dtype=torch.float32, matrix=None):
    module, prompt = prefill()
    logits, rows = module(*prompt)
    past = torch.nn.functional.pad(rows, (0, 0, 0, SLOTS - TOKENS)).to(dtype).split(1)
    data = [logits.argmax(-1).int(), torch.tensor([TOKENS]).int(), *(p.clone() for p in past)]
    return Wrapped(llm(dtype, matrix), step), data


# name: (builder, absolute tolerance, relative tolerance)
MODELS = {
    "minilm": (minilm, 1e-5, 1e-4),
    "resnet50": (partial(classifier, "microsoft/resnet-50"), 1e-3, 1e-4),
    "vit_base": (partial(classifier, "google/vit-base-patch16-224"), 1e-3, 1e-4),
    "whisper_encoder": (whisper, 1e-2, 1e-3),
    "smollm_prefill": (prefill, 1e-3, 1e-3),
    "smollm_decode_f32": (decode, 1e-3, 1e-3),
    "smollm_decode_bf16": (partial(decode, torch.bfloat16), 1.0, 5e-2),
    "smollm_decode_int8": (partial(decode, matrix=Int8), 1e-3, 1e-3),
}
