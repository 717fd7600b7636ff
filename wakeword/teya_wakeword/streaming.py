"""Rewiring the embedding model, so that it works on each mel frame only once.

As shipped it takes the last 76 frames, of which only eight are new. Here each convolution is handed
the end of its previous input instead, which gives the same numbers in half the time.
"""

from pathlib import Path

import numpy as np
import onnx
from onnx.helper import get_node_attr_value, make_graph, make_node, make_tensor_value_info
from onnx.numpy_helper import from_array

_BANDS, _OVERLAP = 32, 2


def as_stream(file: Path) -> bytes:
    """It takes new frames and the carried ends, and gives embeddings and the next ends."""

    def tensor(name: str, shape: list[int] | None = None) -> onnx.ValueInfoProto:
        return make_tensor_value_info(name, onnx.TensorProto.FLOAT, shape)

    model = onnx.load(file)
    # Only the reshapes at either end tie the network to 76 frames.
    first, *layers, last = model.graph.node
    weights = {each.name: each for each in model.graph.initializer}
    del weights[first.input[1]], weights[last.input[1]]
    inputs, outputs, nodes, bands = [tensor(first.output[0])], [tensor(last.input[0])], [], _BANDS
    for layer in layers:
        if layer.op_type == "MaxPool":
            bands //= get_node_attr_value(layer, "strides")[1]
        elif layer.op_type == "Conv" and (kernel := weights[layer.input[1]].dims)[2] > 1:
            carried, joined, end = (f"{part}{len(inputs)}" for part in ("carried", "joined", "end"))
            nodes += [
                make_node("Concat", [carried, layer.input[0]], [joined], axis=2),
                make_node("Slice", [joined, "start", "stop", "axis"], [end]),
            ]
            layer.input[0] = joined
            inputs.append(tensor(carried, [1, kernel[1], _OVERLAP, bands]))
            outputs.append(tensor(end))
        nodes.append(layer)
    bounds = {"start": -_OVERLAP, "stop": 2**31, "axis": 2}
    constants = [from_array(np.array([value], np.int64), name) for name, value in bounds.items()]
    graph = make_graph(nodes, "stream", inputs, outputs, [*weights.values(), *constants])
    model.graph.CopyFrom(graph)
    return bytes(model.SerializeToString())
