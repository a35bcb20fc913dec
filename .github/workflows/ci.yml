name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    container:
      # .ci/run names Debian's packages. Ubuntu has its browsers only as snaps.
      image: node:22-bookworm
      # Browsers need more shared memory than Docker gives, and leave processes to be reaped.
      options: --shm-size=2g --init
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: .ci/run
        env:
          # Firefox refuses to run as root in another user's home, which the runner's is.
          HOME: /root
