"""The classifier as a TensorFlow Lite file, which wyoming-openwakeword loads."""

from collections.abc import Sequence
from typing import Any

import flatbuffers
import numpy as np
import tflite
from numpy.typing import NDArray

from ..features import EMBEDDING_SIZE, WINDOW_STEPS
from .network import Network

_SCHEMA_VERSION = 3


def to_tflite(network: Network) -> bytes:
    graph, kinds = _Graph(), tflite.BuiltinOperator
    newest_shape, units = [1, network.steps, EMBEDDING_SIZE], len(network.hidden_bias)
    window = graph.tensor([1, WINDOW_STEPS, EMBEDDING_SIZE])
    bounds = np.array([[0, WINDOW_STEPS - network.steps, 0], newest_shape], np.int32)
    newest = graph.apply(kinds.SLICE, window, [*bounds], newest_shape)
    first = [network.hidden_weights.T, network.hidden_bias]
    sums = graph.apply(kinds.FULLY_CONNECTED, newest, first, [1, units])
    hidden = graph.apply(kinds.RELU, sums, [], [1, units])
    second = [network.output_weights[None], network.output_bias]
    log_odds = graph.apply(kinds.FULLY_CONNECTED, hidden, second, [1, 1])
    return graph.finish(window, graph.apply(kinds.LOGISTIC, log_odds, [], [1, 1]))


class _Graph:
    """A flatbuffer is written from its leaves up, so each part is an offset in the builder."""

    def __init__(self) -> None:
        self._builder = flatbuffers.Builder()
        self._buffers = [self._table("Buffer")]  # The first stands for no data.
        self._tensors: list[int] = []
        self._operators: list[int] = []
        self._codes: list[int] = []

    def tensor(self, shape: Sequence[int], values: NDArray[Any] | None = None) -> int:
        kind, buffer = tflite.TensorType.FLOAT32, 0
        if values is not None:
            kind = tflite.TensorType.INT32 if values.dtype == np.int32 else kind
            self._builder.Prep(16, values.nbytes)  # The interpreter reads it in place.
            buffer, data = len(self._buffers), self._builder.CreateByteVector(values.tobytes())
            self._buffers.append(self._table("Buffer", Data=data))
        name = self._builder.CreateString(f"tensor_{len(self._tensors)}")
        self._tensors.append(
            self._table("Tensor", Shape=self._numbers(shape), Type=kind, Buffer=buffer, Name=name)
        )
        return len(self._tensors) - 1

    def apply(
        self, kind: int, source: int, constants: Sequence[NDArray[Any]], shape: Sequence[int]
    ) -> int:
        inputs = self._numbers([source, *(self.tensor(each.shape, each) for each in constants)])
        outputs = self._numbers([output := self.tensor(shape)])
        self._operators.append(
            self._table("Operator", OpcodeIndex=len(self._codes), Inputs=inputs, Outputs=outputs)
        )
        self._codes.append(
            self._table("OperatorCode", DeprecatedBuiltinCode=kind, BuiltinCode=kind)
        )
        return output

    def finish(self, source: int, result: int) -> bytes:
        graph = self._table(
            "SubGraph",
            Tensors=self._list(self._tensors),
            Operators=self._list(self._operators),
            Inputs=self._numbers([source]),
            Outputs=self._numbers([result]),
        )
        model = self._table(
            "Model",
            Version=_SCHEMA_VERSION,
            OperatorCodes=self._list(self._codes),
            Subgraphs=self._list([graph]),
            Buffers=self._list(self._buffers),
        )
        self._builder.Finish(model, file_identifier=b"TFL3")
        return bytes(self._builder.Output())

    def _table(self, kind: str, **fields: int) -> int:
        getattr(tflite, f"{kind}Start")(self._builder)
        for name, value in fields.items():
            getattr(tflite, f"{kind}Add{name}")(self._builder, value)
        return int(getattr(tflite, f"{kind}End")(self._builder))

    def _numbers(self, numbers: Sequence[int]) -> int:
        return int(self._builder.CreateNumpyVector(np.array(numbers, np.int32)))

    def _list(self, tables: Sequence[int]) -> int:
        self._builder.StartVector(4, len(tables), 4)
        for table in reversed(tables):
            self._builder.PrependUOffsetTRelative(table)
        return int(self._builder.EndVector())
