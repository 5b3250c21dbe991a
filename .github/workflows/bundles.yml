name: Bundles

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a glibc at least as new as its builder's, so that one is old.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-utils
      - run: python -m pip install -e ".[bundle,test]"
      - run: python .build/bundle.py
      - run: python -m pytest -m bundle -rs
      # An artifact loses the permission to execute, which a tar file keeps.
      - if: runner.os != 'Windows'
        run: tar -czf dist/aprende-xadrez.tar.gz -C dist aprende-xadrez
      - uses: actions/upload-artifact@v4
        with:
          name: aprende-xadrez-${{ runner.os }}-${{ runner.arch }}
          path: ${{ runner.os == 'Windows' && 'dist/aprende-xadrez' || 'dist/aprende-xadrez.tar.gz' }}
          if-no-files-found: error
