# The real tools that the tests, the oracle scripts and the benchmarks compare with.
name: winners-curse-peers
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13
  - scikit-learn=1.9.1
  - pandas=3
  - lightgbm=4.7.0=cpu*
  - py-xgboost=3.4=cpu*
  - nbclient
  - ipykernel
