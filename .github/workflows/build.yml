name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # The oldest Ubuntu that Qt runs on, since a frozen build needs its builder's glibc.
        os: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Match the tag with the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import toros_app; print(toros_app.__version__)')"

      - name: Run every check
        if: runner.os == 'Linux'
        run: |
          sudo git config --system --add safe.directory '*'
          sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" .ci/run
          sudo chown -R "$USER" .
      - name: Run the tests
        if: runner.os != 'Linux'
        run: python run.py test

      - name: Install NSIS
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - name: Build the installers
        run: python run.py installer
      - name: Start the frozen program
        run: dist/toros/toros-cli challenge 1234
      - name: Build the sdist and the wheel
        if: runner.os == 'Linux'
        run: .venv/bin/python -m build

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/toros?y?vacas*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Attach the installers and their checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum toros* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes toros* SHA256SUMS
