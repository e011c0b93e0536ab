"""A small text model that serves prompts of many lengths, at a temperature that cools."""
import torch

torch.manual_seed(0)
table, weights = torch.randn(1000, 64), torch.randn(64, 1000)


@torch.compile(dynamic=False)
def encode(tokens, mask):
    return (table[tokens] * mask.unsqueeze(-1)).mean(1) @ weights


@torch.compile(dynamic=False)
def sample(logits, temperature):
    return (logits / temperature).softmax(-1).argmax(-1)


for step, length in enumerate([12, 31, 18, 12, 45, 27, 9, 31, 52, 23, 38, 16]):
    logits = encode(torch.randint(1000, (4, length)), torch.ones(4, length))
    print(sample(logits, [1.0, 0.8, 0.6][step // 4]).tolist())
