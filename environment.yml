name: urbanfabric
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - qgis>=3.44,<3.45
  # PyTorch brings MKL; without OpenBLAS beside it, QGIS's "import processing" fails.
  - libopenblas
  - scikit-learn>=1.6
  - scikit-image>=0.22
  - shapely>=2
  - onnx>=1.16
  - onnxruntime>=1.17
  - matplotlib-base>=3.7
  - jinja2>=3
  - pillow>=10
  - laspy>=2.5
  - lazrs-python
  - pyproj
  - distributed
  - pytorch-cpu>=2.5,<2.11
  - torchvision
  - timm>=1
  - pytest>=8
  - hypothesis>=6
  - ruff>=0.16,<0.17
  - mypy>=2.3,<2.4
  - bandit
  - pip
  - setuptools>=77
  - pip:
      - detect-secrets
