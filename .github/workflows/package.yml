# Builds an archive for each platform, and checks that what is in it plays the same game on all of them.
name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Built once, so that every archive has the same one, and since Apple's clang cannot build it.
  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/page
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: target/page

  archive:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        # An old Ubuntu, so that the programs do not need a new glibc.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: built-page
      - run: scripts/package archives
        env:
          TANDEM_PAGE: ${{ github.workspace }}/built-page
      - name: Play each mode from the archive
        run: |
          mkdir unpacked
          tar -C unpacked --strip-components 1 -xz <"$(echo archives/*.tar.gz)"
          for mode in $(basename -a game/modes/*/); do
            unpacked/tandem-headless run --mode "$mode" --seed 1 --bots skilled,skilled --ticks 18000 --json
          done | tee archives/games.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: archives

  same-games:
    needs: archive
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
      - run: diff --from-file=ubuntu-22.04/games.txt ./*/games.txt
