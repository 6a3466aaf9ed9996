# Tests and packs the judge on each system. A tag such as v0.1.0 also drafts a release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the cases' line ends
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Test the solvers, the problems and the catalogues
        run: cargo test --locked -p maze-solvers -p maze-contest -p maze-words
      - name: Test the running of programs on Linux
        if: runner.os == 'Linux'
        run: cargo test --locked -p maze-sandbox -p maze-runner
      - name: Test the running of programs on Windows
        if: runner.os == 'Windows'
        run: "cargo test --locked -p judge --test cli windows::"
      - name: Judge the cases and the examples
        run: |
          cargo run --locked -p judge -- cases
          for source in examples/right.cpp examples/right.py examples/Right.java; do
            cargo run --locked -p judge -- run "$source" --no-sandbox
          done
      - run: cargo xtask dist ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: target/dist/judge-*

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum judge-* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --notes "See CHANGELOG.md." judge-* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
