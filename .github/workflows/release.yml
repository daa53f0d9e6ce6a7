# On a tag: the wheels, the source archive, plain binaries and the page, attached to a draft release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  platform:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    env:
      TARGET: ${{ matrix.target }}
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install --requirement python/requirements.txt
      # Zig links against glibc 2.17, whatever the runner has. Maturin checks that the wheel needs no more.
      - if: runner.os == 'Linux'
        run: |
          pip install cargo-zigbuild==0.24.1 ziglang==0.17.1
          maturin build --release --locked --zig --compatibility manylinux2014 --out dist
          cargo zigbuild --release --locked --target "$TARGET.2.17"
      # The plain binary must not need Visual C++'s runtime, which Python brings for the wheel.
      - if: runner.os != 'Linux'
        run: |
          maturin build --release --locked --out dist
          cargo build --release --locked --target "$TARGET" --config 'target.x86_64-pc-windows-msvc.rustflags = ["-C", "target-feature=+crt-static"]'
      - run: pip install dist/*.whl && pytest
      - name: Pack the plain binary
        env:
          BINARY: magictour${{ runner.os == 'Windows' && '.exe' || '' }}
        run: |
          "target/$TARGET/release/$BINARY" verify fixtures/tours/euler.txt
          tar -czf "dist/magictour-$TARGET.tar.gz" LICENSE-APACHE LICENSE-MIT README.md -C "target/$TARGET/release" "$BINARY"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  portable:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: pip install --constraint python/requirements.txt maturin
      - run: maturin sdist --out dist
      - run: web/build && cp target/web/index.html dist/magictour.html
      - uses: actions/upload-artifact@v4
        with:
          name: portable
          path: dist

  draft:
    needs: [tests, platform, portable]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
