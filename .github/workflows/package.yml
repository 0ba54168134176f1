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
        include:
          # An old Ubuntu, so that the programs do not need a new glibc. GitHub retires its runners, but not an image.
          - { name: linux, os: ubuntu-latest, container: "ubuntu:22.04" }
          - { name: windows, os: windows-latest }
          - { name: macos-arm64, os: macos-latest }
          - { name: macos-intel, os: macos-15-intel }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: built-page
      - run: TANDEM_PAGE=$GITHUB_WORKSPACE/built-page scripts/package archives
      - name: Test locks and files in use, which differ between systems
        if: matrix.name != 'linux'
        run: cargo test --locked --package tandem-store --lib storage
      - name: Play each mode from the archive
        run: |
          mkdir unpacked
          tar -C unpacked --strip-components 1 -xzf - <"$(echo archives/*.tar.gz)"
          for mode in $(basename -a game/modes/*/); do
            unpacked/tandem-headless run --mode "$mode" --seed 1 --bots skilled,skilled --ticks 18000 --json
          done | tee archives/games.txt
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives

  same-games:
    needs: archive
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
      - run: diff --from-file=linux/games.txt ./*/games.txt
