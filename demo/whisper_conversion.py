"""OpenAI's Whisper weights in faster-whisper's format. CTranslate2's converter needs torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    generation = json.loads((source / "generation_config.json").read_bytes())
    tensors = {
        name.removeprefix("model."): tensor
        for name, tensor in load_file(source / "model.safetensors").items()
    }

    def linear(part: Any, *names: str) -> None:
        """Several names are stacked into one matrix. Keys have no bias."""
        weights = [tensors[f"{name}.weight"] for name in names]
        part.weight = np.concatenate(weights)
        part.bias = np.concatenate(
            [
                tensors.get(f"{name}.bias", np.zeros(len(weight), weight.dtype))
                for name, weight in zip(names, weights, strict=True)
            ]
        )

    def norm(part: Any, name: str) -> None:
        part.gamma, part.beta = tensors[f"{name}.weight"], tensors[f"{name}.bias"]

    def attention(part: Any, name: str, *stacks: str) -> None:
        norm(part.layer_norm, f"{name}_layer_norm")
        for matrix, letters in zip(part.linear, stacks, strict=False):
            linear(matrix, *(f"{name}.{letter}_proj" for letter in letters))
        linear(part.linear[-1], f"{name}.out_proj")

    sides = ("encoder", "decoder")
    spec = WhisperSpec(
        *(config[f"{side}_{size}"] for side in sides for size in ("layers", "attention_heads"))
    )
    for side in sides:
        half = getattr(spec, side)
        half.position_encodings.encodings = tensors[f"{side}.embed_positions.weight"]
        norm(half.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(half.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = tensors["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = tensors["decoder.embed_tokens.weight"]

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary([tokenizer.id_to_token(i) for i in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(exist_ok=True)
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
