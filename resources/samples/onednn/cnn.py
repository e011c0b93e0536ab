"""A small convolutional network on the CPU. With an argument, it keeps its tensors in the channels-last layout."""
import sys

import torch
from torch import nn

torch.set_num_threads(1)
layout = torch.channels_last if sys.argv[1:] else torch.contiguous_format
network = nn.Sequential(
    nn.Conv2d(3, 32, 3), nn.ReLU(), nn.Conv2d(32, 32, 3, groups=32), nn.ReLU(), nn.Conv2d(32, 64, 3, stride=2)
).to(memory_format=layout)

with torch.no_grad():
    for _ in range(10):
        network(torch.randn(8, 3, 128, 128).to(memory_format=layout))
