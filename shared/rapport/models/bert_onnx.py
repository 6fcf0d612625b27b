"""Turns a BERT or RoBERTa encoder, as it is on the hub, into 8-bit ONNX without torch.

Beside each weight matrix the graph has a place for a low-rank adapter, which is given as inputs.
So a new adapter needs no new conversion.
"""

import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper, save_model
from safetensors import SafetensorError, safe_open

from rapport.errors import RapportError, one_line

BLOCK = 128  # weights that share a scale; the activations are scaled in the same blocks
ZERO = 128

_FAMILIES = {"bert": False, "roberta": True, "xlm-roberta": True}  # whether positions skip padding
_MATRICES = {
    "attend": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "merge": ("attention.output.dense",),
    "widen": ("intermediate.dense",),
    "narrow": ("output.dense",),
}


def build(files: Mapping[str, Path], out: Path) -> None:
    """`files` holds model.safetensors, config.json and tokenizer.json."""
    try:
        config = json.loads(files["config.json"].read_bytes())
        with safe_open(files["model.safetensors"], "np") as tensors:
            model = _Graph(tensors, config).model()
    except (KeyError, TypeError, ValueError, SafetensorError) as error:
        folder = files["model.safetensors"].parent
        raise RapportError(f"{folder}: not a BERT or RoBERTa model: {one_line(error)}") from error
    # onnxruntime maps this file, so the rows of words that nobody says take no memory.
    save_model(model, out / "encoder.onnx", save_as_external_data=True, location="encoder.bin")
    (out / "encoder.bin").chmod(0o644)
    for name in ("tokenizer.json", "config.json"):
        shutil.copyfile(files[name], out / name)


def taps(layers: int) -> list[int]:
    """After how many layers the head looks. The early ones still know the words themselves."""
    return [layers // 3, 2 * layers // 3, layers]


def _in_eight_bits(values: Any) -> tuple[Any, Any]:
    """Whole numbers, and a scale for each run along the last axis."""
    scales = np.maximum(np.abs(values).max(axis=-1, keepdims=True), 1e-12) / 127
    return np.rint(values / scales), scales.astype(np.float32)


class _Graph:
    def __init__(self, tensors: Any, config: Mapping[str, Any]) -> None:
        self._tensors, self._config = tensors, config
        word_rows = "embeddings.word_embeddings.weight"
        names = list(tensors.keys())
        self._prefix = next((n for n in names if n.endswith(word_rows)), "").removesuffix(word_rows)
        self._nodes: list[Any] = []
        self._weights: list[Any] = []
        self._inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
            for name in ("ids", "types")
        ]

    def model(self) -> Any:
        states, layers = [self._embedded()], self._config["num_hidden_layers"]
        for layer in range(layers):
            states.append(self._layer(states[-1], layer))
        tapped = self._node("Concat", *(states[at] for at in taps(layers)), axis=2)
        head = self._node("MatMul", tapped, self._given("head"))
        self._nodes.append(helper.make_node("Add", [head, self._given("head.bias", 1)], ["scores"]))
        scores = helper.make_tensor_value_info("scores", TensorProto.FLOAT, [1, "tokens", None])
        graph = helper.make_graph(self._nodes, "encoder", self._inputs, [scores], self._weights)
        operators = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=operators, ir_version=9)

    def _embedded(self) -> str:
        words, scales = _in_eight_bits(self._tensor("embeddings.word_embeddings.weight"))
        rows = self._node("Gather", self._weight("words", words.astype(np.int8)), "ids")
        state = self._node(
            "Mul",
            self._node("Cast", rows, to=TensorProto.FLOAT),
            self._node("Gather", self._weight("words.scales", scales), "ids"),
        )
        skips = _FAMILIES[self._config["model_type"]]
        places = self._tensor("embeddings.position_embeddings.weight")
        places = places[self._config["pad_token_id"] + 1 :] if skips else places
        start, end = (
            self._weight("start", np.zeros(1, np.int64)),
            self._node("Shape", "ids", start=1),
        )
        state = self._node(
            "Add", state, self._node("Slice", self._weight("places", places), start, end)
        )
        types = self._weight("kinds", self._tensor("embeddings.token_type_embeddings.weight"))
        state = self._node("Add", state, self._node("Gather", types, "types"))
        return self._normed(state, "embeddings.LayerNorm", "norm")

    def _layer(self, state: str, layer: int) -> str:
        thirds = [f"{layer}.{part}" for part in ("query", "key", "value")]
        joined = self._linear(state, layer, "attend")
        self._nodes.append(helper.make_node("Split", [joined], thirds, axis=2, num_outputs=3))
        heads = self._config["num_attention_heads"]
        attended = self._node(
            "MultiHeadAttention", *thirds, domain="com.microsoft", num_heads=heads
        )
        state = self._node("Add", state, self._linear(attended, layer, "merge"))
        state = self._normed(
            state, f"encoder.layer.{layer}.attention.output.LayerNorm", f"{layer}.first"
        )
        wide = self._node("Gelu", self._linear(state, layer, "widen"))
        state = self._node("Add", state, self._linear(wide, layer, "narrow"))
        return self._normed(state, f"encoder.layer.{layer}.output.LayerNorm", f"{layer}.second")

    def _linear(self, given: str, layer: int, matrix: str) -> str:
        name = f"{layer}.{matrix}"
        weight, bias = (
            np.concatenate(
                [self._tensor(f"encoder.layer.{layer}.{m}.{part}") for m in _MATRICES[matrix]]
            )
            for part in ("weight", "bias")
        )
        outputs, inputs = weight.shape
        blocks, scales = _in_eight_bits(weight.reshape(outputs, -1, BLOCK))
        product = self._node(
            "MatMulNBits",
            given,
            self._weight(name, (blocks + ZERO).astype(np.uint8)),
            self._weight(f"{name}.scales", scales[..., 0]),
            domain="com.microsoft",
            **{"K": inputs, "N": outputs, "bits": 8, "block_size": BLOCK, "accuracy_level": 4},
        )
        low = self._node("MatMul", given, self._given(f"{name}.down"))
        change = self._node("MatMul", low, self._given(f"{name}.up"))
        return self._node(
            "Add", self._node("Add", product, self._weight(f"{name}.bias", bias)), change
        )

    def _normed(self, state: str, source: str, name: str) -> str:
        scale = self._weight(name, self._tensor(f"{source}.weight"))
        bias = self._weight(f"{name}.bias", self._tensor(f"{source}.bias"))
        epsilon = self._config["layer_norm_eps"]
        return self._node("LayerNormalization", state, scale, bias, epsilon=epsilon)

    def _tensor(self, name: str) -> Any:
        return self._tensors.get_tensor(self._prefix + name).astype(np.float32)

    def _weight(self, name: str, values: Any) -> str:
        self._weights.append(numpy_helper.from_array(values, name))
        return name

    def _given(self, name: str, axes: int = 2) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, [None] * axes))
        return name

    def _node(self, operator: str, *inputs: str, **attributes: Any) -> str:
        output = f"{operator}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(operator, inputs, [output], **attributes))
        return output
