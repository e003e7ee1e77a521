name: Run the slow tests too
on:
  schedule:
    - cron: '17 3 * * *'
  workflow_dispatch:
permissions: read-all
jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: ci/test.sh -- --include-ignored
      - run: ci/check-bundle.sh
