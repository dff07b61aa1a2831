name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 75
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs the glibc that it was made with, or a newer one: so not "latest".
          - system: linux
            runner: ubuntu-24.04
          - system: windows
            runner: windows-latest
            program: dist/sheetapp/sheetapp-cli.exe
          - system: macos-apple-silicon
            runner: macos-15
            program: dist/Sheetapp.app/Contents/MacOS/sheetapp
          # GitHub has announced that it will retire its Intel runners in August 2027.
          - system: macos-intel
            runner: macos-15-intel
            program: dist/Sheetapp.app/Contents/MacOS/sheetapp
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: pyproject.toml

      - name: Install what Qt and the tests need
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq fonts-dejavu-core libegl1 libgl1 libxkbcommon0 poppler-utils qpdf

      - name: Install
        run: python -m pip install -e ".[dev,build]"

      - name: Test
        run: pytest -rfEs

      # Even after a failed test, so that one run shows all that is wrong on a system.
      - name: Build, and try the window and the commands
        if: ${{ !cancelled() && matrix.system == 'linux' }}
        run: .ci/smoke

      - name: Build, and try the commands
        if: ${{ !cancelled() && matrix.system != 'linux' }}
        env:
          SHEETAPP_PROGRAM: ${{ matrix.program }}
        run: |
          python packaging/archive.py
          pytest tests/packaging/smoke_commands.py

      - name: Build the installer
        if: ${{ !cancelled() && matrix.system == 'windows' }}
        run: |
          choco install nsis --yes --no-progress
          PATH="/c/Program Files (x86)/NSIS:$PATH" python packaging/installer.py

      - uses: actions/upload-artifact@v4
        with:
          name: sheetapp-${{ matrix.system }}
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.tar.gz
            dist/*.zip
            dist/*.whl
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true

      - name: Attach every build to the tag's release
        run: |
          gh release view "$GITHUB_REF_NAME" >/dev/null ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --title "Sheetapp ${GITHUB_REF_NAME#v}" \
              --notes "docs/installing.md says which file to take, and docs/changelog.md what is new."
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
