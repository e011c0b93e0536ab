"""What dense.cl should give."""
import numpy as np


def dense(x: np.ndarray, weights: np.ndarray, bias: np.ndarray,
          rows: int, columns: int, depth: int) -> dict[str, np.ndarray]:
    left = x[:rows * depth].reshape(rows, depth).astype(np.float64)
    right = weights[:depth * columns].reshape(depth, columns)
    return {"out": np.maximum(left @ right + bias[:columns], 0)}
