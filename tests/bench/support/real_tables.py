"""Public tables, and the forms in which people bring them. data/sources.json has their credits.

As a script, it writes each to the folder named on standard input, and prints what it wrote.
"""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd
from scipy import ndimage

MOST_CLASSES = 10
ROOT = Path(__file__).parents[3]
SOURCES = json.loads((ROOT / "data" / "sources.json").read_text())


def read(source):
    return pd.read_csv(ROOT / "build" / "data" / SOURCES[source]["file"])


def numbered(x):
    """Gives each value of a column of text a number."""
    text = x.select_dtypes(exclude="number")
    return x.assign(**{name: pd.factorize(text[name], sort=True)[0] for name in text})


def one_hot(x):
    return pd.get_dummies(x, dtype=int)


def pixels(x):
    """Enlarges each 8 by 8 picture to 16 by 16, in black and white."""
    pictures = ndimage.zoom(x.to_numpy(float).reshape(-1, 8, 8), (1, 2, 2), order=1)
    return pd.DataFrame((pictures.reshape(len(x), -1) > 8).astype(int))


def weighted_sums(x):
    """A wide table in which every column has hundreds of values, and none is common."""
    weights = np.random.default_rng(0).normal(size=(x.shape[1], 216))
    return pd.DataFrame((x.to_numpy() @ weights).round().astype(int))


def shuffled(source, form=numbered, rows=None):
    frame = read(source).sample(frac=1, random_state=0, ignore_index=True)[:rows]
    x, y = frame.iloc[:, :-1].drop(columns="ID", errors="ignore"), frame.iloc[:, -1]
    return labelled(form(x), y)


def labelled(x, y):
    """LightGBM wants classes numbered from 0, and a label of many values is a number."""
    label = pd.factorize(y, sort=True)[0] if y.nunique() <= MOST_CLASSES else y
    return x.rename(columns=lambda name: f"x{name}").assign(label=label)


def elec2():
    frame = read("elec2")
    return labelled(frame.iloc[:, :-1], frame.iloc[:, -1])


TABLES = {
    "Elec2": elec2,
    "mushroom, one-hot": lambda: shuffled("mushroom", one_hot),
    "bank-marketing": lambda: shuffled("bank"),
    "bank-marketing, one-hot": lambda: shuffled("bank", one_hot),
    "credit-g, one-hot": lambda: shuffled("credit", one_hot),
    "optdigits": lambda: shuffled("optdigits"),
    "optdigits as 256 pixels of 0 and 1": lambda: shuffled("optdigits", pixels, 1600),
    "optdigits as 216 weighted sums": lambda: shuffled("optdigits", weighted_sums, 1500),
    "spambase": lambda: shuffled("spambase"),
    "MagicTelescope": lambda: shuffled("magic"),
    "abalone": lambda: shuffled("abalone"),
}


def write(name, path):
    frame = TABLES[name]()
    frame.to_csv(path, index=False)
    rows, columns = frame.shape
    values = frame["label"].nunique()
    classes = values if values <= MOST_CLASSES else 0
    return {"name": name, "path": path, "rows": rows, "columns": columns - 1, "classes": classes}


if __name__ == "__main__":
    folder = sys.stdin.read()
    json.dump([write(name, f"{folder}/{i}.csv") for i, name in enumerate(TABLES)], sys.stdout)
