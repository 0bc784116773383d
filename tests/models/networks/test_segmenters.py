"""The training loop, and the context that each architecture states."""

from itertools import repeat

import numpy as np
import pytest
import torch

from urbanfabric.models.networks import loop
from urbanfabric.models.networks.compact import Compact
from urbanfabric.models.networks.fcn8s import Fcn8s
from urbanfabric.models.networks.task import ARCHITECTURES, SegmenterTask


def test_training_stops_early_and_keeps_the_best_weights():
    torch.manual_seed(0)
    features = np.random.default_rng(0).normal(size=(1, 1, 8, 8)).astype(np.float32)
    labels, events = (features > 0).astype(np.int16), []
    network, contrary = torch.nn.Conv2d(1, 2, 1), [(features, 1 - labels)]
    loop.fit(
        network,
        repeat((features, labels)),
        lambda: contrary,
        loop.Schedule(400, lambda: [torch.optim.Adam(network.parameters(), 0.01)]),
        lambda **event: events.append(event),
    )
    losses = {event["step"]: event["loss"] for event in events if "loss" in event}
    assert max(losses) < 400
    kept = torch.nn.functional.cross_entropy(
        network(torch.tensor(features)), torch.tensor(1 - labels[:, 0]).long()
    )
    assert kept.item() == pytest.approx(min(losses.values()), abs=0.02)


@pytest.mark.parametrize("name", ["compact", pytest.param("FCN-8s", marks=pytest.mark.full)])
def test_no_cell_beyond_the_stated_context_reaches_the_output(name):
    shape = ARCHITECTURES[name]
    network = Compact(1, 2, False) if name == "compact" else Fcn8s(1, SegmenterTask(name, 2, 1, []))
    for module in network.modules():
        if isinstance(module, torch.nn.Conv2d):
            torch.nn.init.constant_(module.weight, 1 / module.weight[0].numel())
            torch.nn.init.zeros_(module.bias)
    network.eval().double()
    start = shape.context + shape.stride
    features = torch.zeros(1, 1, shape.stride, 2 * start + shape.stride, dtype=torch.double)
    network(features.add_(1).requires_grad_())[..., start : start + shape.stride].sum().backward()
    seen = features.grad.sum(dim=(0, 1, 2)).nonzero()
    reach = max(start - seen.min(), seen.max() + 1 - start - shape.stride)
    assert shape.context - shape.stride < reach <= shape.context
