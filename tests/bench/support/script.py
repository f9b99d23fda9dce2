"""What the search command does, with pandas and LightGBM. Its caller times the whole process."""

import json
import sys
import time

import lightgbm
import numpy as np
import pandas as pd
from light_gbm import light_gbm

work = json.load(sys.stdin)
frame = pd.read_csv(work["path"])
y, x = frame.pop("label").to_numpy(), frame.to_numpy()
cut = int(0.6 * len(y))
began = time.perf_counter()
guess = light_gbm(x[:cut], y[:cut], x[cut:], classes=work["classes"], layout=work["layout"])


def score(guesses):
    if work["classes"] == 0:
        return np.sqrt(np.mean((guesses - y[cut:]) ** 2))
    return np.mean(guesses == y[cut:])


scores = [score(guess(setting)) for setting in work["settings"]]
seconds = time.perf_counter() - began
versions = f"pandas {pd.__version__} and LightGBM {lightgbm.__version__}"
json.dump({"score": np.mean(scores), "seconds": seconds, "versions": versions}, sys.stdout)
