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
        os: [ubuntu-22.04, windows-latest, macos-latest, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb xdotool x11-utils weston libegl1 libgles2 libgl1-mesa-dri
      - run: python -m pip install -e ".[bundle,test]"
      - run: python .build/bundle.py
      - run: python -m pytest -m bundle -rs
      - uses: actions/upload-artifact@v4
        with:
          name: file-${{ matrix.os }}
          path: dist/*.zip
          if-no-files-found: error

  site:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: python .build/web.py -o dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: file-browser
          path: dist/site/aprende-xadrez.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  pages:
    if: github.ref == 'refs/heads/main'
    needs: site
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  release:
    if: github.ref_type == 'tag'
    needs: [bundle, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: file-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.zip aprende-xadrez.html --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
