"""The encoder of `rapport.models.bert_onnx` again, in torch, so that an adapter can be fitted."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from torch.nn import functional

from rapport.models.bert_onnx import ZERO, taps

_GAIN = 2.0  # on the adapter's change


class Network:
    """It starts from the 8-bit weights, so the adapter is fitted to the very encoder that runs."""

    def __init__(self, folder: Path, columns: int, rank: int, frozen: int = 0) -> None:
        """The first `frozen` layers are left as they are, which saves time."""
        self._config = json.loads((folder / "config.json").read_bytes())
        self._halves = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
        stored = onnx.load(folder / "encoder.onnx").graph.initializer
        self._fixed = fixed = {
            each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in stored
        }
        self.adapter: dict[str, Any] = {}
        for name in [name for name, values in fixed.items() if values.dtype == torch.uint8]:
            weight = ((fixed[name].float() - ZERO) * fixed[f"{name}.scales"][..., None]).flatten(1)
            fixed[name] = weight.bfloat16() if self._halves else weight
            outputs, inputs = weight.shape
            self.adapter[f"{name}.down"] = torch.randn(inputs, rank) / (3 * inputs) ** 0.5
            self.adapter[f"{name}.up"] = torch.zeros(rank, outputs)
        self._taps = taps(self._config["num_hidden_layers"])
        width = len(self._taps) * self._config["hidden_size"]
        self._mean, self._spread = torch.zeros(width), torch.ones(width)
        self.adapter["head"] = torch.zeros(width, columns)
        self.adapter["head.bias"] = torch.zeros(columns)
        for name, values in self.adapter.items():
            values.requires_grad_(name.startswith("head") or int(name.split(".")[0]) >= frozen)

    def centre(self, samples: Iterable[Sequence[Any]]) -> None:
        """A few of an encoder's dimensions are huge, and would drown the head's learning."""
        with torch.no_grad():
            states = torch.cat([self._states(*inputs)[inputs[2]] for inputs in samples])
        self._mean, self._spread = states.mean(0), states.std(0)

    def resume(self, path: Path) -> None:
        """Go on from what `arrays` gave. It follows `centre`."""
        with np.load(path) as file, torch.no_grad():
            kept = {name: torch.tensor(file[name]).float() for name in self.adapter}
            kept["head.bias"] += self._mean @ kept["head"]
            kept["head"] *= self._spread[:, None]
            for name, values in self.adapter.items():
                values.copy_(kept[name] / (_GAIN if name.endswith(".up") else 1))

    def scores(self, ids: Any, types: Any, used: Any) -> Any:
        """For each token of each line. `used` is false where a line is padded."""
        states = (self._states(ids, types, used) - self._mean) / self._spread
        return states @ self.adapter["head"] + self.adapter["head.bias"]

    def arrays(self) -> dict[str, Any]:
        """The adapter as the graph takes it."""
        plain = {
            n: v.detach() * (_GAIN if n.endswith(".up") else 1) for n, v in self.adapter.items()
        }
        plain["head"] = plain["head"] / self._spread[:, None]
        plain["head.bias"] = plain["head.bias"] - self._mean @ plain["head"]
        return {name: values.numpy().astype(np.float16) for name, values in plain.items()}

    def _states(self, ids: Any, types: Any, used: Any) -> Any:
        fixed = self._fixed
        state = fixed["words"][ids] * fixed["words.scales"][ids] + fixed["kinds"][types]
        states = [self._normed(state + fixed["places"][: ids.shape[1]], "norm")]
        with torch.autocast("cpu", torch.bfloat16, enabled=self._halves):
            for layer in range(self._config["num_hidden_layers"]):
                states.append(self._layer(states[-1], layer, used[:, None, None]))
        return torch.cat([states[at].float() for at in self._taps], dim=2)

    def _layer(self, state: Any, layer: int, used: Any) -> Any:
        heads = self._config["num_attention_heads"]
        thirds = self._linear(state, f"{layer}.attend").unflatten(2, (3, heads, -1))
        query, key, value = thirds.permute(2, 0, 3, 1, 4)
        odds = (query @ key.transpose(2, 3)).float() / query.shape[-1] ** 0.5
        attended = odds.masked_fill(~used, -torch.inf).softmax(-1) @ value
        merged = self._linear(attended.transpose(1, 2).flatten(2), f"{layer}.merge")
        state = self._normed(state + merged, f"{layer}.first")
        wide = functional.gelu(self._linear(state, f"{layer}.widen"))
        return self._normed(state + self._linear(wide, f"{layer}.narrow"), f"{layer}.second")

    def _linear(self, given: Any, name: str) -> Any:
        rows = given.flatten(0, 1).to(self._fixed[name].dtype)
        product = functional.linear(rows, self._fixed[name], self._fixed[f"{name}.bias"])
        low = rows @ self.adapter[f"{name}.down"] * _GAIN
        return torch.addmm(product, low, self.adapter[f"{name}.up"]).unflatten(0, given.shape[:2])

    def _normed(self, state: Any, name: str) -> Any:
        scale, bias = self._fixed[name], self._fixed[f"{name}.bias"]
        return functional.layer_norm(
            state, scale.shape, scale, bias, self._config["layer_norm_eps"]
        )
