"""Runs the lab's notebook in the current folder, and prints its answers as JSON."""

import nbformat
from nbclient import NotebookClient

LAST_CELL = """import json
print(json.dumps({"name": NAME, "seed": SEED, "answers": list(answers.values())}))"""

notebook = nbformat.read("lab.ipynb", as_version=4)
nbformat.validate(notebook)
notebook.cells.append(nbformat.v4.new_code_cell(LAST_CELL))
NotebookClient(notebook, timeout=300).execute()
print(notebook.cells[-1].outputs[0].text)
