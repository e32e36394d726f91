"""Pretrained models, raced against the fastest other runtime. These modules run in an environment
of their own, which tools/dev/bench.sh makes."""

import os

os.environ.update(
    HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1", TRANSFORMERS_VERBOSITY="error"
)

NAMES = (
    "minilm",
    "resnet50",
    "vit_base",
    "whisper_encoder",
    "smollm_prefill",
    "smollm_decode_f32",
    "smollm_decode_bf16",
    "smollm_decode_int8",
)
