# Looks the dependencies up in RustSec's advisories, which come out whether or not anything here changes.
name: Advisories

on:
  push:
    paths: [Cargo.lock, deny.toml]
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  advisories:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/check-dependencies advisories
