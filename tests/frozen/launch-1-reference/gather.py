def gather(x):
    assert -1 <= x.min() < 0 < x.max() < 1
    return {"y": 0.5 * x[1::2] + 3}
